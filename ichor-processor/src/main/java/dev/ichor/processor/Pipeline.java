package dev.ichor.processor;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.ambiguity.Ambiguities;
import dev.ichor.processor.check.Checks;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.emit.GeneratedFile;
import dev.ichor.processor.emit.Generator;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.lex.LexerPlan;
import dev.ichor.processor.ll.LlPlan;
import dev.ichor.processor.lr.LrPlan;
import dev.ichor.processor.notation.Notations;
import dev.ichor.processor.notation.antlr.PredicateMethods;
import dev.ichor.processor.notation.files.GrammarFiles;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.peg.PegPlan;
import dev.ichor.processor.resolve.Resolver;
import dev.ichor.processor.types.Typing;
import dev.ichor.processor.types.model.Declarations;
import dev.ichor.processor.vm.HookMethods;
import dev.ichor.processor.vm.InterpretedParsers;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.util.List;
import java.util.Optional;

/** The passes in their order, for the annotation processor, the interpreter and the command line. Internal. */
public final class Pipeline {
    private Pipeline() {}

    /** What a caller may set over the grammar's own pragmas; {@code AUTO} and no roots leave them be. */
    public record Options(Engine engine, Notation notation, List<String> roots, PredicateMethods predicates) {
        public static final Options NONE = new Options(Engine.AUTO, Notation.AUTO, List.of());

        /** For a grammar that has no interface. */
        public Options(Engine engine, Notation notation, List<String> roots) {
            this(engine, notation, roots, PredicateMethods.NONE);
        }
    }

    /** A grammar without errors, and the plan of its engine. */
    public sealed interface Loaded {
        Syntax syntax();

        Grammar grammar();

        List<GeneratedFile> write(Generator generator);

        Parser parser(LexerPlan lexer, HookMethods hooks);

        record Peg(Syntax syntax, Grammar grammar, PegPlan plan) implements Loaded {
            @Override
            public List<GeneratedFile> write(Generator generator) {
                return generator.generate(plan);
            }

            @Override
            public Parser parser(LexerPlan lexer, HookMethods hooks) {
                return InterpretedParsers.of(grammar, lexer, plan, hooks);
            }
        }

        record Ll(Syntax syntax, Grammar grammar, LlPlan plan) implements Loaded {
            @Override
            public List<GeneratedFile> write(Generator generator) {
                return generator.generate(plan);
            }

            @Override
            public Parser parser(LexerPlan lexer, HookMethods hooks) {
                return InterpretedParsers.of(grammar, lexer, plan, hooks);
            }
        }

        /** For {@code lr} and {@code glr}. */
        record Lr(Syntax syntax, Grammar grammar, LrPlan plan) implements Loaded {
            @Override
            public List<GeneratedFile> write(Generator generator) {
                return generator.generate(plan);
            }

            @Override
            public Parser parser(LexerPlan lexer, HookMethods hooks) {
                return InterpretedParsers.of(grammar, lexer, plan, hooks);
            }
        }
    }

    /** Reads, checks and plans the grammar that these texts make up. The result is empty if it has an error. */
    public static Optional<Loaded> load(List<Source> parts, Options options, GrammarFiles files, Faults faults) {
        return OwnStack.call(() -> plan(parts, options, files, faults));
    }

    /** The same for texts that have no files beside them. */
    public static Optional<Loaded> load(List<Source> parts, Options options, Faults faults) {
        return load(parts, options, GrammarFiles.NONE, faults);
    }

    private static Optional<Loaded> plan(List<Source> parts, Options options, GrammarFiles files, Faults faults) {
        Syntax syntax = Notations.read(parts, options.notation(), options.roots(), files, options.predicates(), faults);
        Optional<Grammar> resolved = Resolver.resolve(syntax, options.engine(), options.roots(), faults);
        if (resolved.isEmpty()) {
            return Optional.empty();
        }
        Grammar grammar = resolved.get();
        Checks.run(syntax, grammar, faults);
        if (faults.hasErrors()) {
            return Optional.empty();
        }
        return switch (grammar.engine()) {
            case AUTO, PEG -> Optional.of(new Loaded.Peg(syntax, grammar, PegPlan.of(grammar)));
            case LL -> LlPlan.of(grammar, faults).map(plan -> new Loaded.Ll(syntax, grammar, plan));
            case LR, GLR -> LrPlan.of(grammar, faults).map(plan -> new Loaded.Lr(syntax, grammar, plan));
        };
    }

    /** Types a grammar by its interface, plans its lexer and writes its parser. There is no file if the two do not fit. */
    public static List<GeneratedFile> generate(Loaded loaded, Declarations declarations, Faults faults) {
        Optional<Typing> typing = Typing.of(loaded.grammar(), declarations, faults);
        if (typing.isEmpty()) {
            return List.of();
        }
        return OwnStack.call(() -> loaded.write(new Generator(typing.get(), LexerPlan.of(loaded.grammar()))));
    }

    /** Reports what an interface that declares nothing would be refused for, its hooks aside. */
    public static void checkTypes(Loaded loaded, Faults faults) {
        // No name in a grammar can clash with this one, and messages show it as a placeholder.
        Typing.of(loaded.grammar(), Declarations.empty("", "<Name>"), faults);
    }

    /** Prepares the search for places with several readings. The grammar is not on {@code peg}. */
    public static Ambiguities ambiguities(Grammar grammar) {
        return OwnStack.call(() -> new Ambiguities(grammar));
    }

    /** Makes a parser for the main root that needs no generated code. There is none if a hook does not fit its method. */
    public static Optional<Parser> interpret(
            Loaded loaded, Optional<Object> context, ClassLoader hookClasses, Faults faults) {
        return HookMethods.find(loaded.grammar(), context, hookClasses, faults)
                .map(hooks -> OwnStack.call(() -> loaded.parser(LexerPlan.of(loaded.grammar()), hooks)));
    }
}
