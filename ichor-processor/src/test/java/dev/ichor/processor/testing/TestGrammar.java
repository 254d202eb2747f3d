package dev.ichor.processor.testing;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.Interpreter;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.util.List;
import java.util.Locale;

/** A grammar, and the engine to run it on. */
public record TestGrammar(String text, Engine engine, Notation notation) {
    public static final List<Engine> ENGINES = List.of(Engine.PEG, Engine.LR, Engine.GLR, Engine.LL);

    /** The name that its faults carry. */
    public static final String NAME = "grammar.txt";

    public TestGrammar(String text, Engine engine) {
        this(text, engine, Notation.AETHER);
    }

    public Parser interpret() {
        return Interpreter.builder().engine(engine).notation(notation).load(source());
    }

    /** Starts javac for this grammar alone; {@link GeneratedParser#compile} is far quicker for many. */
    public Parser generate() {
        return GeneratedParser.compile(List.of(this)).get(0).parser();
    }

    public Source source() {
        return Source.of(NAME, text);
    }

    public String engineName() {
        return engine.name().toLowerCase(Locale.ROOT);
    }
}
