// JSON for ANTLR. Actions build the values during the parse, so that it needs no parse tree.
grammar AntlrJson;

@parser::header {
import dev.ichor.it.json.JsonStrings;
import java.util.LinkedHashMap;
import java.util.Map;
}

document returns [Object v] : value EOF { $v = $value.v; } ;

value returns [Object v]
    : object  { $v = $object.v; }
    | array   { $v = $array.v; }
    | STRING  { $v = JsonStrings.unquote($STRING.text); }
    | NUMBER  { $v = Double.parseDouble($NUMBER.text); }
    | 'true'  { $v = Boolean.TRUE; }
    | 'false' { $v = Boolean.FALSE; }
    | 'null'
    ;

object returns [Map<String, Object> v = new LinkedHashMap<>()]
    : '{' (key=STRING ':' item=value { $v.put(JsonStrings.unquote($key.text), $item.v); }
           (',' key=STRING ':' item=value { $v.put(JsonStrings.unquote($key.text), $item.v); })*)? '}'
    ;

array returns [List<Object> v = new ArrayList<>()]
    : '[' (item=value { $v.add($item.v); } (',' item=value { $v.add($item.v); })*)? ']'
    ;

STRING : '"' (~["\\\u0000-\u001F] | '\\' (["\\/bfnrt] | 'u' HEX HEX HEX HEX))* '"' ;
NUMBER : '-'? ('0' | [1-9] [0-9]*) ('.' [0-9]+)? ([eE] [+-]? [0-9]+)? ;
BLANK  : [ \t\r\n]+ -> skip ;

fragment HEX : [0-9a-fA-F] ;
