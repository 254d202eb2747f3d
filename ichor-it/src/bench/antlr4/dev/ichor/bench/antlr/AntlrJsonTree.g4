// JSON for ANTLR as it is mostly used: no code in the grammar, and a parse tree that the program reads afterwards.
parser grammar AntlrJsonTree;

options { tokenVocab = AntlrJson; }

document : value EOF ;
value    : object | array | STRING | NUMBER | 'true' | 'false' | 'null' ;
object   : '{' (member (',' member)*)? '}' ;
member   : STRING ':' value ;
array    : '[' (value (',' value)*)? ']' ;
