# How an English contract names its parties.
# Patterns marked "cased" run on the text as printed, and the rest on folded text.
patterns:
  facts.en.roles: >-
    (?x) party\ [a-e] | {{facts.party.role_a}} | {{facts.party.role_b}} | {{role.either}}
    | {{facts.en.personal_roles}}
  facts.en.personal_roles: 'employee|executive|director|officer|participant|you'
  facts.en.collective:
    '(?:the[ ])?(?:part(?:y|ies)|.*agreement|.*date|amendment|contract|we|us|our)'
  facts.en.suffix: >-
    (?x) (?: inc | incorporated | corp | corporation | co | company | l\.?l\.?c | l\.?l\.?l?\.?p
    | l\.?\ ?p | ltd | limited | ltda | p\.?l\.?c | gmbh | ag | kg | se | s\.?a\.?s
    | s\.?\ ?a(?!\.?\ ?r\.?l) | s\.?p\.?a | s\.?r\.?l | s\.?[aà]\.?\ ?r\.?l | n\.?v | b\.?v | a/s | a\.?s | ab
    | oyj? | aps | k\.?k | pte | pvt | pty | sdn | bhd | berhad | n\.?\ ?a(?!\ [a-z]) | p\.?c | pllc | ulc | mhc | fsb
    | aktiengesellschaft | asa | jsc | kgaa | s\.l | s/a ) (?![a-z0-9])
  facts.en.suffix_at_end: >-
    (?x) (?<![a-z0-9.]) (?: {{facts.en.suffix}} | bank | trust | fund | university | association
    | foundation | partnership | institute | group | holdings | partners | associates ) \.?
    (?:\ of\ [a-z ]+)? \Z
  facts.en.stop_word: >-
    (?x) (?i: and | an?(?=\ ) | with | having | whose | located | dated | hereinafter | is
    | (?-i:[Oo]n) | as | by | whereas | this | (?:\w+\ )?agreement | r\ e\ c | party\ [a-e] | suite
    | room | shall | has | recitals | witnesseth | page | exhibit | effective | table | for )
    (?![\w.&'’-])
  # Cased, down to facts.en.full_stop.
  facts.en.word: >-
    (?x) (?!{{facts.en.stop_word}}) (?: [A-ZÀ-Þ] | [0-9]+[A-Za-z] | [a-z]{1,3}-?[A-Z]
    | [a-z][0-9] | (?:[a-z]\.){2,4}(?=\ [A-Z]) ) [\w'’+!@/-]* (?: [.&][\w'’-]+ )*
    (?: (?<=\b[A-Z])\. | (?<=\b(?i:st|dr|mr|ms|jr|sr))\. | (?<=Bros)\. | (?<=Etc)\. )?
  facts.en.cased_suffix: '(?=[A-Z]|plc|a\.s|s\.a|inc)(?i:{{facts.en.suffix}})\.?'
  # Capitalised words and their connectives, up to a legal form.
  facts.en.name: >-
    (?x) (?!{{facts.en.stop_word}}) (?: [a-z][a-z0-9.-]{2,20}
    (?=,?\ {{facts.en.cased_suffix}} (?<!ompany)(?<!ration))
    | (?:[A-Z]\ (?=[A-Z]) | [0-9]{1,7}\ (?=[A-Z]))? {{facts.en.word}} )
    (?: (?<!\b(?i:inc|ltd|llc|plc|a/s|llp))(?<!\b(?i:corp|gmbh|inc\.|ltd\.|l\.p\.))
    (?<!L\.L\.C\.)(?<!\ LP)(?!(?<=(?i:corporation))\ (?!of\b|OF\b|{{facts.en.cased_suffix}}))
    (?!(?<=(?i:limited))\ of\b)
    (?<!(?i:corp\.)) (?: \ {1,2} | \n(?=[A-Z]{3,},?\ (?:[a-z]|INC|LLC)|(?:Limited|Ltd|Inc|LLC)\.?,?\ \() )
    (?: (?: & | of | OF | de | du | van | von | for | /
    | {{facts.en.joined}} (?<![A-Z]{2}\ and)(?<!ion\ and)(?<!any\ and)(?<!ted\ and)(?<!\.\ and) ) [ ]
    (?:the[ ]|THE\ )? )? (?: {{facts.en.cased_suffix}} | {{facts.en.word}}
    | [0-9]{1,4}(?=(?:\ [A-Z]\w+)?,?\ {{facts.en.cased_suffix}}) ) | (?<=GmbH)\ &\ Co\.?
    | ,?\ ? \( [A-Z][\w .]{1,24} \) (?= (?:\ \(?[A-Z][\w-]*\)?){0,4} ,?\ ?
    (?!A\ ){{facts.en.cased_suffix}} )(?!\ A\ )
    | \ ?,\ {0,2} (?: {{facts.en.cased_suffix}} | Jr\.? | Sr\.? | III )
    | \ (?=(?i:inc|ltd|llc|corporation)\b)(?i:{{facts.en.suffix}})\.?(?<!\ a\ corporation)
    (?=\ (?:whose|having|\()) | ,\ [A-Z][a-z]+ (?= ,?\ (?:[A-Z][a-z]+\ )?& ) ){0,12}
  facts.en.name_start: '(?<![\w.-])(?:[A-Z]|[0-9]+[A-Z]|[a-z]{1,3}[A-Z])'
  facts.en.signer: >-
    (?x) (?<![\w.-])(?:(?i:(?:signed[ ]|executed\ )?(?:for(?:\ and\ on\ behalf\ of)?|by))\ )?
    (?P<name>{{facts.en.name}})
  facts.en.full_stop: >-
    (?x) (?: (?<=[)"”]) | (?<=[a-z0-9]{2})(?<!\b(?:Co|No|St|Mr|Ms|Dr|Rd))
    (?<!\b(?:Inc|Ltd|Ave|Pte|Pvt|Pty|Ste))(?<!Corp)(?<!Blvd) ) \. (?=\s)
    (?P<sentence> \s+ (?:The|This|In|Each|It|All|Capitalized|[A-Z1]\.) \s )?
  facts.en.between: >-
    (?x) (?: between | b\ e\ t\ w\ e\ e\ n | among(?:st)? | parties(?=:?\s+\(?1[).]\s)
    | (?:entered\ into|made|executed)\ by(?!\ and\ (?:between|among)) ) \b:?
  facts.en.before_name: >-
    (?x) (?: [\s:,"•_-] | \((?:[0-9]|[a-h]|i{1,3}|iv|{{facts.en.roles}})\) | [0-9][.)](?=\s)
    | on\ the\ (?:one|other)\ (?:hand|part) | each\ of
    | (?:the\ )?(?:following\ (?:two\ )?)?parties(?:\ to\ this\ agreement)?(?=[:\n]) | (?:the\ )?undersigned
    | {{facts.en.roles}}(?:\ name)?\ ?: | (?<=\n)[a-z]{3,15}\ [a-z]{3,15}:(?=\ [^\n]{3,200}\(\x22) | (?:mr|ms|mrs)\.[ ] ){0,40}
  facts.en.not_a_name: >-
    (?x) (?:the\ )? (?: {{facts.en.roles}} | {{facts.en.collective}} | {{facts.en.suffix}}\.?
    | {{facts.law.places}} | affiliates? | subsidiar(?:y|ies) | the | each | both | its | name
    | state\ of\ .* | (?:suite|floor|section|article|schedule|annex)\b.*
    | [0-9]+\ .*(?<!inc)(?<!llc)(?<!ltd)(?<!limited)(?<!\.) | [a-z]\.\ the\ .*
    | (?: (?: holding | operating | group | mutual | parent | limited | general | insurance | exchange
    | federal | of\ the | board\ of\ directors )[ ] )*
    (?: company | corporation | partnership | association | bank | trust | fund | commission )
    | .*\ of\ the\ (?:\w+\ )?(?:company|corporation|partnership|association|bank)\b.*
    | series | \w+\ name | (?:x{2,}|y{2,}|z{2,}|xyz)\b.*
    | u\.?s\.?a?\.? | {{facts.law.places}}\ (?:corporation|company)
    | (?:division|subsidiary)\ of\ .* | agreements | ladies | gentlemen | wales | . ) \Z
  # What may stand between two parties in a list.
  facts.en.link: >-
    (?x) (?P<and> (?<![a-z])and(?![a-z/]) | &(?<=\)\ &) )
    | (?P<closed> (?<=[)"])\ ?[,;] | ; | \n | \ (?=\([2-9]\)\ ) | (?<=[)"])\ (?=\(?[0-9][.)])
    | (?<="\))\ (?=[a-z][^()"]{3,60}\(") ) | ,
  facts.en.preamble_end: >-
    (?x) whereas | recitals | w\ ?i\ ?t\ ?n\ ?e\ ?s\ ?s | background\b | now,?\ therefore
    | agree[sd]?\ as\ follows | table\ of\ contents | in\ consideration
    | \nthis\ (?:[\w-]+\ ){0,8}agreement | \n(?:article|section)\ [1i]\b | preamble | introduction
  facts.en.incorporated: >-
    (?x) \ ?,?\s{0,2} \(? (?:an?|is\ an?)\ (?:[\w.'-]+\ ){1,5}?
    (?:corporation|company|partnership|llc|bank|trust|association)\b
  # What follows a party's name in a preamble.
  facts.en.description: >-
    (?x) [\s,]{0,4} (?: \((?:the[ ]|each[ ]|collectively|together|hereinafter|herein|hereafter
    |referred|\ ?") | \(?an?\ [a-z] | \([a-z ]{2,30}\)\ an?\ [a-z]
    | \((?:company|registered|registration)\ n | having\b
    | with\ (?:its|an?|offices?|principal|registered) | located\b | whose\b | of\ [0-9(]
    | hereinafter | residing | (?:duly\ )?(?:incorporated|organi[sz]ed|registered)\ (?:in|under)
    | [df]/?[bk]/?a\b | on\ behalf\ of\ itself )
  facts.en.alias: >-
    (?x) \( (?:the\ )? '[^'()]{1,40}' \) | \( [^()"]{0,160} "[^"()]{1,60}" (?:[^()]|\([^()]{0,60}\)){0,200} \)
    | (?:hereinafter|hereafter|herein) [a-z,\ ]{0,40}
    (?:"[^"]{1,60}" | (?:as|called)\ (?:the\ )?\w+ | \w+(?=\)))
    | \( (?:the\ )? {{facts.en.roles}} \ ? \)
  facts.en.called: ',? {1,2}\(?hereinafter {1,2}(?:referred|called)'
  facts.en.alias_soon: '[^.()]{0,120}?(?:\. (?=\(here))?{{facts.en.alias}}'
  facts.en.blank_party: '\band\s+(?:_{3,}|\[[^\]\n]{1,40}\])'
  facts.en.alias_word: >-
    (?x) "\ ?([^"]{1,60}?)[,.]?\ ?" | (?:\bas|called|after)\ (?:the\ )?(?!the\b)(\w+)\Z
    | \((?:the\ )?({{facts.en.roles}})\ ?\) | \((?:the\ )?'([^'()]{1,40})'\)
  facts.en.bare_alias: '\(([A-Z][\w&.-]{1,20}(?: [A-Z]\w{1,20})?)\)' # cased
  facts.en.trading_as: ',? \(?(?:d/?b/?a/?|d\.b\.a\.|t/a|(?:doing business|trading) as) "?'
  facts.en.acts: ' (?:shall|will|may|must|agrees|hereby|grants)\b'
  facts.en.individual: 'an individual|natural person|residing|a resident|passport'
  facts.en.label:
    '(?m)(?:^|(?<=\t)|(?=party [a-e]))(?:the )?(?P<role>{{facts.en.roles}})(?: ?\([^()\n]{1,24}\))?(?: name)? ?[:\t]\s*'
  facts.en.bare_role: '(?m)(?:^|(?<=\t))(?P<role>{{facts.en.roles}})(?=:? ?(?:\t|$)|: [\[{_])'
  facts.en.line_start: '\n ?\Z'
  facts.en.address: '[\s,]{1,4}(?:[0-9]+ [a-z]|one [a-z]|c/o|p\.? ?o\.? box|att(?:n|ention))'
  facts.en.party_address: >-
    (?x) (?: \b(?:at|address(?:\ is|\ of)?:?)\s | \ of[ ] )
    (?P<address> (?:[0-9][\w/-]{0,8},?\ (?!per\b|days?\b|months?\b|years?\b)|one[ ]|suite|unit|room|floor|building|no\.|p\.?o) [^(\n;"]{8,160}? )
    (?= [\s,.]* (?: \( | \n | ; | " | hereinafter | and\s*\Z | \Z ) )
  facts.en.joined: >-
    (?x) (?:and|AND) (?=(?:\ [A-Z][\w-]*){1,4},?\ {{facts.en.cased_suffix}}
    | \ (?i:loan|trust|development|research|technology|annuity|engineering))
  facts.en.closed: '(?:[)";.]|and|\([0-9a-d]\))[\s,:]*\Z'
  facts.en.signed_by: '(?:by|signed|signature|per) ?:(?<![a-z]per:)|/ ?s ?/|\nby ?_'
  facts.en.signer_gap: >-
    (?x) (?: [\s.,:_-] | \([^()]{1,30}\) | an?\ [a-z ]{3,40}?(?:corporation|company|partnership) )*
  facts.en.signs_for_another: '(?:\bby|name|its|title|/s/|\bof)(?<!behalf of) ?:?\s*\Z'
  # Cased.
  facts.en.after_title: >-
    (?x) .*\b(?:Officer|President|Director|Secretary|Signatory|Counsel|Treasurer|Chairman)[ ]
    | (?:19|20)[0-9]{2}[ ]
    | (?:[A-Z][\w&]*[a-z][\w&]*,?\ )+ (?=[A-Z0-9&.-]{3,},?\ [A-Z0-9&.-]{2,},?\ [A-Z])
  facts.en.role_named_below: >-
    (?x) \band\ (?:the\ )?(?P<role>{{facts.en.roles}}),?\ (?:as\ )?
    (?:named|identified|listed|set\ (?:forth|out)|whose\ name)
  facts.en.undersigned: '\bthe undersigned|on behalf of each of'
  facts.en.named_below: >-
    (?x) (?:persons|entities|parties|companies)\ (?:set\ forth|listed|named|identified)[ ]
    (?:on|in)\ the\ signature | the\ undersigned\ (?:persons|entities|partners|holders)
  facts.en.recitals: 'whereas|recitals|witnesseth'
  # A company that is mentioned and is no party.
  facts.en.outsider: >-
    (?x) (?:(?:insured|administered|regulated|issued|owned)\ by|filed\ with
    |(?:per\ share|securities|interests|units)\)?,?\ of
    |(?:division|subsidiary|affiliate|licensee|stock|shares|plan)\ of
    |securities\ and(?:\ exchange)?|\ba\ [a-z]+|\b(?:xx+|yy+|zz+|xyz))(?:\ the)?\ \Z
  facts.en.made_between:
    '(?:agreement|contract|amendment|addendum|lease|licen[cs]e|deed)\b[^;]{0,400}\Z'
