package dev.ichor.processor.vm;

import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.facts.SchemaTable;
import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.lex.LexerPlan;
import dev.ichor.processor.ll.LlPlan;
import dev.ichor.processor.lr.LrPlan;
import dev.ichor.processor.peg.PegPlan;
import dev.ichor.processor.peg.PegProgram;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.spi.GlrParser;
import dev.ichor.runtime.spi.HookCall;
import dev.ichor.runtime.spi.Lexer;
import dev.ichor.runtime.spi.LexerRules;
import dev.ichor.runtime.spi.LlParser;
import dev.ichor.runtime.spi.LrTable;
import dev.ichor.runtime.spi.PegParser;
import dev.ichor.runtime.spi.RuleLexer;
import dev.ichor.runtime.spi.Schema;
import dev.ichor.runtime.spi.TokenStore;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Hands the runtime's engines, from memory, what a generated parser hands them from its classes. */
public final class InterpretedParsers {
    private InterpretedParsers() {}

    public static Parser of(Grammar grammar, LexerPlan lexer, PegPlan plan, HookMethods hooks) {
        return new Peg(Language.of(grammar, lexer, hooks), PegProgram.of(plan), Limits.defaults());
    }

    public static Parser of(Grammar grammar, LexerPlan lexer, LlPlan plan, HookMethods hooks) {
        return new Ll(Language.of(grammar, lexer, hooks), plan.program().code(), Limits.defaults());
    }

    public static Parser of(Grammar grammar, LexerPlan lexer, LrPlan plan, HookMethods hooks) {
        return new Lr(Language.of(grammar, lexer, hooks), new LrTable(plan.table()), Limits.defaults());
    }

    /** What every engine needs. */
    private record Language(int root, Schema schema, Function<TokenStore, Lexer> lexers, HookMethods hooks) {
        static Language of(Grammar grammar, LexerPlan lexer, HookMethods hooks) {
            SchemaTable table = new SchemaTable(grammar);
            Schema schema = new Schema(table.numbers(), table.names().toArray(String[]::new));
            return new Language(grammar.roots().get(0), schema, lexers(grammar, lexer), hooks);
        }

        private static Function<TokenStore, Lexer> lexers(Grammar grammar, LexerPlan lexer) {
            if (lexer instanceof LexPlan plan) {
                return new LexerProgram(grammar, plan)::lexer;
            }
            LexerRules rules = ((LexerPlan.Rules) lexer).plan().load();
            return tokens -> new RuleLexer(tokens, rules);
        }
    }

    private static final class Peg extends PegParser {
        private final Language language;
        private final int[] program;

        Peg(Language language, int[] program, Limits limits) {
            super(FORMAT, VERSION, language.root(), limits);
            this.language = language;
            this.program = program;
        }

        @Override
        public Parser withLimits(Limits limits) {
            return new Peg(language, program, limits);
        }

        @Override
        protected Schema schema() {
            return language.schema();
        }

        @Override
        protected Lexer lexer(TokenStore tokens) {
            return language.lexers().apply(tokens);
        }

        @Override
        protected @Nullable Object hook(int hook, HookCall call) {
            return language.hooks().call(hook, call);
        }

        @Override
        protected int[] program() {
            return program;
        }
    }

    private static final class Ll extends LlParser {
        private final Language language;
        private final int[] program;

        Ll(Language language, int[] program, Limits limits) {
            super(FORMAT, VERSION, language.root(), limits);
            this.language = language;
            this.program = program;
        }

        @Override
        public Parser withLimits(Limits limits) {
            return new Ll(language, program, limits);
        }

        @Override
        protected Schema schema() {
            return language.schema();
        }

        @Override
        protected Lexer lexer(TokenStore tokens) {
            return language.lexers().apply(tokens);
        }

        @Override
        protected @Nullable Object hook(int hook, HookCall call) {
            return language.hooks().call(hook, call);
        }

        @Override
        protected int[] program() {
            return program;
        }
    }

    /** Serves both engines: on a table without forks, GLR is LR. */
    private static final class Lr extends GlrParser {
        private final Language language;
        private final LrTable table;

        Lr(Language language, LrTable table, Limits limits) {
            super(FORMAT, VERSION, language.root(), limits);
            this.language = language;
            this.table = table;
        }

        @Override
        public Parser withLimits(Limits limits) {
            return new Lr(language, table, limits);
        }

        @Override
        protected Schema schema() {
            return language.schema();
        }

        @Override
        protected Lexer lexer(TokenStore tokens) {
            return language.lexers().apply(tokens);
        }

        @Override
        protected @Nullable Object hook(int hook, HookCall call) {
            return language.hooks().call(hook, call);
        }

        @Override
        protected LrTable table() {
            return table;
        }
    }
}
