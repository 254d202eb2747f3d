package dev.ichor.processor.antlr;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.processor.Pipeline;
import dev.ichor.processor.diag.Faults;
import dev.ichor.runtime.Source;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A mistake in a {@code .g4} file draws one fault, which stands at the {@code §} and says what to do. */
class MistakesTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " ~> ", quoteCharacter = '`', textBlock = """
            s §:= A ;                             ~> write name : ... ;
            s §::= A ;                            ~> write name : ... ;
            s : A§^ B ;                           ~> remove this operator of ANTLR 3
            s : (A)§=> A ;                        ~> ANTLR 4 has no =>
            tokens { A§='a'; } s : A ;            ~> give the token a rule
            s : A ; A : 'a'§{2,3} ;               ~> ANTLR has no counts
            s : A ; A : 'a' §{skip();} ;          ~> write a command such as -> skip
            s : A*§* ;                            ~> nothing to repeat
            s : A §) ;                            ~> never opened
            s : §( A ;                            ~> never closed
            s : A§ t : A ;                        ~> ";" is missing
            s : A ; A : §‘a’ ;                    ~> plain single quotes
            s : §"a" ;                            ~> single quotes
            s : A ; A : 'a'§-'z' ;                ~> write a range as 'a'..'z'
            s : A ; A : [§\\d] ;                  ~> write 0-9 in a set
            s : A ; A : [§\\p{Alphabetik}] ;      ~> did you mean "alphabetic"?
            s : A ; A : 'a' -> §skp ;             ~> did you mean "skip"?
            s : §trem ; term : A ;                ~> did you mean "term"?
            s : A ; fragment §a : 'a' ;           ~> start its name with a capital
            s : §[a-z] ;                          ~> move this to a lexer rule
            a : §b A | A ; b : a A ;              ~> by writing the other rules out in it
            """)
    void isPlacedAndHasAFix(String rules, String fix) {
        assertOneFault("grammar G; " + rules, fix);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~> ", quoteCharacter = '`', textBlock = """
            §s : A ;                              ~> "grammar Name;"
            grammar §G;                           ~> starts with a small letter
            grammar §G; Program : 'a' ;           ~> or make this a lexer grammar
            lexer grammar G; A : 'a' ; §s : A ;   ~> a lexer grammar has no parser rules
            """)
    void soIsOneInTheOutline(String grammar, String fix) {
        assertOneFault(grammar, fix);
    }

    private static void assertOneFault(String marked, String fix) {
        Faults faults = new Faults();
        Pipeline.load(List.of(Source.of("G.g4", marked.replace("§", ""))), Pipeline.Options.NONE, faults);
        assertThat(faults.list()).singleElement().satisfies(fault -> {
            assertThat(fault.message()).contains(fix);
            assertThat(fault.place().offset()).isEqualTo(marked.indexOf('§'));
        });
    }
}
