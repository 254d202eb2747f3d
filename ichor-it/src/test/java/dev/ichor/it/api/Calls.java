package dev.ichor.it.api;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Grammar;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** One small language on each engine, generated and interpreted. */
final class Calls {
    static final String ALL = "dev.ichor.it.api.Calls#all";

    static final String GRAMMAR = """
            @skip SPACE, COMMENT
            COMMENT := '#' [^\\r\\n]*
            NAME    := [\\p{L}]+
            NUMBER  := [0-9]+
            ARROW   := '->'
            expr := NAME '(' args=expr ** ',' ')' (ARROW result=NAME)?  #call
                  | '[' all:(NUMBER '..' last:NUMBER) marks:'!'* ']'    #range
                  | NUMBER
                  | 'nil'
            """;

    @Grammar(value = GRAMMAR, engine = Engine.PEG)
    interface OnPeg {}

    @Grammar(value = GRAMMAR, engine = Engine.LR)
    interface OnLr {}

    @Grammar(value = GRAMMAR, engine = Engine.GLR)
    interface OnGlr {}

    private Calls() {}

    static Stream<Named<Parser>> all() {
        return Stream.of(
                Named.of("peg", new OnPegParser()),
                Named.of("lr", new OnLrParser()),
                Named.of("glr", new OnGlrParser()),
                Named.of("interpreted", Interpreter.load(Source.of("calls.aether", GRAMMAR))));
    }
}
