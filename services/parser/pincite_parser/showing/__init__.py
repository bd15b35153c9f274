"""What is made of a file for people to look at: pictures, annotated copies and figures."""
