package dev.ichor.it.hooks;

import dev.ichor.it.Twins;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.util.List;

/** Loads the grammars of this package into the interpreter, which needs qualified hook classes. */
final class Parsers {
    private Parsers() {}

    static Source qualified(String grammar) {
        String prefix = Parsers.class.getPackageName() + ".";
        return Source.of("grammar", grammar.replaceAll("@(native|refine)\\(\"", "$0" + prefix));
    }

    static Twins twins(Parser generated, String grammar, Object context) {
        return new Twins(generated, Interpreter.builder().context(context).load(qualified(grammar)));
    }

    static List<Parser> both(Twins twins) {
        return List.of(twins.generated(), twins.interpreted());
    }
}
