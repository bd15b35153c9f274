version: v2
lint:
  use: [STANDARD, COMMENTS]
  # Methods return the resource itself, as AIP-131 asks.
  except: [RPC_REQUEST_RESPONSE_UNIQUE, RPC_RESPONSE_STANDARD_NAME]
breaking:
  use: [FILE]
  # 0.1.0 set neither. Java's is the name that it had by default, and Go could not build without a
  # mapping, which still wins. Take these out once RELEASED_API is a release that has them.
  except: [FILE_SAME_GO_PACKAGE, FILE_SAME_JAVA_PACKAGE]
