package dev.ichor.processor.emit.lexer;

import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.facts.SchemaTable;
import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.notation.Notations;
import dev.ichor.processor.resolve.Resolver;
import dev.ichor.processor.vm.LexerProgram;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.spi.Lexer;
import dev.ichor.runtime.spi.PegParser;
import dev.ichor.runtime.spi.Schema;
import dev.ichor.runtime.spi.TokenStore;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.tools.ToolProvider;

/** The generated and the interpreted lexer of one grammar, as parsers that can only tokenize. */
record Lexers(Grammar grammar, Parser generated, Parser interpreted) {
    List<Parser> both() {
        return List.of(generated, interpreted);
    }

    static Grammar resolve(String text) {
        Faults faults = new Faults();
        var grammar = Resolver.resolve(
                Notations.read(List.of(Source.of("test", text)), Notation.AETHER, faults),
                Engine.AUTO,
                List.of(),
                faults);
        assertThat(faults.list()).as(text).noneMatch(fault -> fault.code().isError());
        return grammar.orElseThrow();
    }

    /** Compiles the lexers of all the grammars in one call, which must draw no warning. */
    static List<Lexers> of(List<String> texts, Path folder) throws IOException, ReflectiveOperationException {
        List<Grammar> grammars = texts.stream().map(Lexers::resolve).toList();
        List<String> arguments = new ArrayList<>(List.of(
                "-Xlint:all,-path",
                "-Werror",
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                folder.toString()));
        for (int i = 0; i < grammars.size(); i++) {
            for (TypeSpec type : LexerEmitter.emit(
                    grammars.get(i), LexPlan.of(grammars.get(i)), new ClassNames("", "G" + i), Optional.empty())) {
                Path file = folder.resolve(type.name() + ".java");
                arguments.add(Files.writeString(
                                file, JavaFile.builder("", type).build().toString())
                        .toString());
            }
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status =
                ToolProvider.getSystemJavaCompiler().run(null, messages, messages, arguments.toArray(String[]::new));
        assertThat(status).as(messages.toString(StandardCharsets.UTF_8)).isZero();
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, Lexers.class.getClassLoader());
        List<Lexers> lexers = new ArrayList<>();
        for (int i = 0; i < grammars.size(); i++) {
            Constructor<?> constructor =
                    loader.loadClass("G" + i + "Parser_Lexer").getDeclaredConstructor(TokenStore.class);
            constructor.setAccessible(true);
            SchemaTable table = new SchemaTable(grammars.get(i));
            Schema schema = new Schema(table.numbers(), table.names().toArray(String[]::new));
            lexers.add(new Lexers(
                    grammars.get(i),
                    new Tokenizer(schema, tokens -> construct(constructor, tokens), Limits.defaults()),
                    new Tokenizer(
                            schema,
                            new LexerProgram(grammars.get(i), LexPlan.of(grammars.get(i)))::lexer,
                            Limits.defaults())));
        }
        return lexers;
    }

    private static Lexer construct(Constructor<?> constructor, TokenStore tokens) {
        try {
            return (Lexer) constructor.newInstance(tokens);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private static final class Tokenizer extends PegParser {
        private final Schema schema;
        private final Function<TokenStore, Lexer> lexer;

        Tokenizer(Schema schema, Function<TokenStore, Lexer> lexer, Limits limits) {
            super(FORMAT, VERSION, 0, limits);
            this.schema = schema;
            this.lexer = lexer;
        }

        @Override
        public Parser withLimits(Limits limits) {
            return new Tokenizer(schema, lexer, limits);
        }

        @Override
        protected Schema schema() {
            return schema;
        }

        @Override
        protected Lexer lexer(TokenStore tokens) {
            return lexer.apply(tokens);
        }

        @Override
        protected int[] program() {
            throw new AssertionError("tokenizing needs no rules");
        }
    }
}
