package dev.ichor.processor;

import static java.util.stream.Collectors.joining;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.FaultRenderer;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.notation.files.DiskFiles;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Makes a parser for a grammar that is known only at run time. It gives the same results as a generated one. */
public final class Interpreter {
    private Interpreter() {}

    /**
     * Returns a parser for a grammar, as its pragmas and the extension of its name describe it.
     *
     * @throws GrammarException if the grammar has errors
     */
    public static Parser load(Source grammar) {
        return builder().load(grammar);
    }

    /** Returns a builder, to set what {@code @Grammar} would. */
    public static Builder builder() {
        return new Builder();
    }

    /** Gathers the settings of an interpreter. */
    public static final class Builder {
        private Engine engine = Engine.AUTO;
        private Notation notation = Notation.AUTO;
        private List<String> roots = List.of();

        private Optional<Object> context = Optional.empty();

        private Builder() {}

        /** Sets the engine, over the grammar's {@code @engine}. */
        public Builder engine(Engine engine) {
            this.engine = Objects.requireNonNull(engine, "engine");
            return this;
        }

        /** Sets the notation, over the extension of the grammar's name. */
        public Builder notation(Notation notation) {
            this.notation = Objects.requireNonNull(notation, "notation");
            return this;
        }

        /** Sets the rule that a parse starts from, over the grammar's {@code @root}. */
        public Builder root(String rule) {
            this.roots = List.of(rule);
            return this;
        }

        /** Sets the object that hooks receive. Each hook must then take it. */
        public Builder context(Object context) {
            this.context = Optional.of(Objects.requireNonNull(context, "context"));
            return this;
        }

        /**
         * Returns a parser for a grammar. The classes of its hooks, and the resources that it imports, come from the
         * thread's context class loader. It can import files beside it if {@link Source#read} made it.
         *
         * @throws GrammarException if the grammar has errors
         */
        public Parser load(Source grammar) {
            Faults faults = new Faults(/* keepsWarnings= */ false);
            ClassLoader loader = contextLoader();
            return Pipeline.load(
                            List.of(grammar),
                            new Pipeline.Options(engine, notation, roots),
                            new DiskFiles(loader),
                            faults)
                    .flatMap(loaded -> Pipeline.interpret(loaded, context, loader, faults))
                    .orElseThrow(() -> new GrammarException(faults.list().stream()
                            .filter(fault -> fault.code().isError())
                            .map(FaultRenderer::render)
                            .collect(joining("\n"))));
        }

        private static ClassLoader contextLoader() {
            return Objects.requireNonNullElse(
                    Thread.currentThread().getContextClassLoader(), Interpreter.class.getClassLoader());
        }
    }
}
