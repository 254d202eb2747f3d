package dev.ichor.processor.antlr;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.testing.Javac;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What an annotated interface adds to a {@code .g4} file: types, and the methods of predicates. */
class InterfaceTest {
    private static Map<String, String> files(String grammar, String elements, String members, String result) {
        return Map.of("p/G.g4", "grammar G;\n" + grammar, "p/Main.java", """
                package p;
                import dev.ichor.runtime.*;
                public class Main implements java.util.function.Supplier<Object> {
                  public Main() {}
                  @dev.ichor.annotations.Grammar(file = "G.g4" %s)
                  interface G { %s }
                  public Object get() { return %s; }
                }
                """.formatted(elements, members, result));
    }

    private static String run(Map<String, String> files) throws ReflectiveOperationException {
        Object main = Javac.strictly(files)
                .loader()
                .loadClass("p.Main")
                .getConstructor()
                .newInstance();
        return String.valueOf(((Supplier<?>) main).get());
    }

    @Test
    void predicatesGetTheirPlaceTheContextAndTheirArguments() throws ReflectiveOperationException {
        String grammar = """
                s : item* EOF ;
                item : { this.is("a\\"", 'é', -1, true) }? W # Named | {!is("b", '\\'', 0, false)}? W # NotB | W # B | LAST # Last ;
                LAST : [a-z] {near(1)}? ;
                W : [a-z] ;
                """;
        String members = """
                static boolean is(Tokens tokens, int pos, String context, String word, char c, int n, boolean b) {
                  return pos < tokens.size() && context.equals("here") && (word + c + n + b).equals(tokens.get(pos).text() + (b ? "\\"é-1true" : "'0false"));
                }
                static boolean near(String text, int start, int offset, String context, int n) {
                  return offset == start + n && offset == text.length();
                }
                """;
        assertThat(run(files(
                        grammar, ", context = String.class", members, "new GParser(\"here\").run(\"abcd\").item()")))
                .isEqualTo("[Named[w=a], B[w=b], NotB[w=c], Last[last=d]]");
    }

    @Test
    void aLatePredicateGivesWayToTheNextAlternativeAlsoInRecovery() throws ReflectiveOperationException {
        String grammar = """
                s : item* EOF ;
                item : W {is("x")}? W ';' # Marked | W W ';' # Plain ;
                W : [a-z] ;
                """;
        String members = """
                static boolean is(Tokens tokens, int pos, String word) {
                  return pos < tokens.size() && tokens.get(pos).text().equals(word);
                }
                """;
        String result = "new GParser().run(\"ax;ab;\").item() + \" \" + new GParser().recover(\"ab;;ax;\").root()";
        assertThat(run(files(grammar, "", members, result)))
                .isEqualTo(
                        "[Marked[w=[a, x]], Plain[w=[a, b]]] (s item:[(item#Plain W:[\"a\" \"b\"]) (item#Marked W:[\"a\" \"x\"])])");
    }

    @Test
    void aTokenThatEndsInOneLiteralHasItsWholeTextOnceDeclared() throws ReflectiveOperationException {
        String grammar = """
                s : STRING EOF # Quoted ;
                OPEN : '<' -> more, pushMode(Inside) ;
                mode Inside;
                STRING : '>' -> popMode ;
                PART : . -> more ;
                """;
        assertThat(run(files(grammar, "", "String stringToken();", "new GParser().run(\"<ab>\")")))
                .isEqualTo("Quoted[string=<ab>]");
    }

    @Test
    void aMissingMethodIsShownAndAWrongOneRefused() {
        String grammar = "s : {next(\"a\")}? {wrong()}? {a > b}? W ;\nW : 'w' {start()}? ;";
        assertThat(Javac.compile(
                                files(grammar, ", context = String.class", "static int wrong() { return 0; }", "0"),
                                "-proc:only")
                        .report())
                .contains(
                        "static boolean next(Tokens tokens, int pos, String context, String value)",
                        "static boolean start(String text, int start, int offset, String context)",
                        "make it one call",
                        "[bad-hook] G.wrong has the wrong parameters");
    }

    @Test
    void aNumberedNameCanBeDeclared() throws ReflectiveOperationException {
        String grammar = "if_stmt : ifStmt ID Id ; ifStmt : 'x' ; ID : [a] ; Id : [b] ;";
        assertThat(run(files(
                        grammar,
                        "",
                        "CharSequence ifStmt2(); Token id2Token();",
                        "new GParser().run(\"xab\").id2().kind()")))
                .isEqualTo("Id");
    }

    private static String each(String format, String separator) {
        return IntStream.range(0, 300).mapToObj(format::formatted).collect(joining(separator));
    }

    @Test
    @Tag("slow")
    void formsOfHundredsOfNamesCompile() throws ReflectiveOperationException {
        String grammar = "s : keyword labelled tokens rules choice EOF ;"
                + "keyword : (" + each("K%d", "|") + ") ;"
                + "labelled : ';' (" + each("K%d", "|") + ") # Word ;"
                + "tokens : (" + each("T%d", "|") + ")+ ;"
                + "rules : '(' (" + each("r%d", "|") + ")* ')' ;"
                + "choice : " + each("r%d ';'", "|") + ";"
                + each("r%1$d : 'r' K%1$d # R%1$dOnly ; K%1$d : 'k%1$d' ; T%1$d : [t] '%1$d' ;", "\n");
        String text = "k7;k299t1t2(rk0rk299)rk298;";
        assertThat(run(files(grammar, "", "", "new GParser().run(\"" + text + "\")")))
                .startsWith(
                        "S[keyword=k7, labelled=Word[text=k299], tokens=Tokens[text=[t1, t2]], rules=Rules[r0=[R0Only[]], r1=[]")
                .endsWith("others=[R299Only[]]], choice=R298Only[]]");
    }
}
