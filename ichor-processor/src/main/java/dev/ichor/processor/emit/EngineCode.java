package dev.ichor.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.annotations.Engine;
import dev.ichor.processor.emit.lexer.LexerEmitter;
import dev.ichor.processor.emit.lexer.Openers;
import dev.ichor.processor.emit.lexer.RuleLexerEmitter;
import dev.ichor.processor.emit.peg.MatcherEmitter;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.Tables;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.facts.SchemaTable;
import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.lex.LexerPlan;
import dev.ichor.processor.ll.LlPlan;
import dev.ichor.processor.ll.LlProgram;
import dev.ichor.processor.lr.LrPlan;
import dev.ichor.processor.peg.PegPlan;
import dev.ichor.processor.peg.PegProgram;
import dev.ichor.runtime.spi.GlrParser;
import dev.ichor.runtime.spi.Lexer;
import dev.ichor.runtime.spi.LlOp;
import dev.ichor.runtime.spi.LlParser;
import dev.ichor.runtime.spi.LrParser;
import dev.ichor.runtime.spi.LrTable;
import dev.ichor.runtime.spi.NodeStore;
import dev.ichor.runtime.spi.PegMatcher;
import dev.ichor.runtime.spi.PegParser;
import dev.ichor.runtime.spi.Schema;
import dev.ichor.runtime.spi.TokenStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** The untyped half of a parser: the engine that it extends, and the lexer, matcher and tables that it hands to it. */
final class EngineCode {
    private final Grammar grammar;
    private final ClassNames names;
    private final ClassName superclass;
    private final List<MethodSpec> methods = new ArrayList<>();
    private final List<TypeSpec> classes = new ArrayList<>();
    private final TypeSpec.Builder tables;

    private EngineCode(Grammar grammar, ClassNames names, Class<?> superclass) {
        this.grammar = grammar;
        this.names = names;
        this.superclass = ClassName.get(superclass);
        tables = TypeSpec.classBuilder(names.internal("Tables"))
                .addJavadoc(
                        "The tables of {@link $T}. Each has a class of its own, so that only a parse that needs it unpacks it.\n",
                        names.parser())
                .addModifiers(Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        addSchema();
    }

    static EngineCode of(Grammar grammar, PegPlan plan, ClassNames names) {
        EngineCode code = new EngineCode(grammar, names, PegParser.class);
        code.addMatcher(plan);
        code.addTable(
                "program",
                "Program",
                "The rules as instructions, for input that has an error or is nested deeply.",
                TypeName.get(int[].class),
                Tables.ints(PegProgram.of(plan)));
        return code;
    }

    static EngineCode of(Grammar grammar, LlPlan plan, ClassNames names) {
        EngineCode code = new EngineCode(grammar, names, LlParser.class);
        LlProgram program = plan.program();
        if (program.isDeterministic()) {
            code.addMatcher(PegPlan.of(grammar));
        }
        code.addTable(
                "program",
                "Program",
                "The rules as instructions for the search.",
                TypeName.get(int[].class),
                CodeBlock.of("$T.unpack($L)", LlOp.class, Tables.ints(program.packed())));
        return code;
    }

    static EngineCode of(Grammar grammar, LrPlan plan, ClassNames names) {
        EngineCode code =
                new EngineCode(grammar, names, grammar.engine() == Engine.LR ? LrParser.class : GlrParser.class);
        code.addTable(
                "table",
                "Automaton",
                "The actions, gotos and productions.",
                TypeName.get(LrTable.class),
                CodeBlock.of("new $T($L)", LrTable.class, Tables.ints(plan.table())));
        return code;
    }

    ClassName superclass() {
        return superclass;
    }

    /** The methods that each root's parser overrides. */
    List<MethodSpec> methods() {
        return methods;
    }

    /** The top-level classes that those methods use. */
    List<TypeSpec> classes() {
        List<TypeSpec> all = new ArrayList<>(classes);
        all.add(tables.build());
        return all;
    }

    /** A lexer that has {@code openers} also serves the one pass. */
    void addLexer(LexerPlan plan, Optional<Openers> openers) {
        classes.addAll(
                plan instanceof LexerPlan.Rules rules
                        ? List.of(RuleLexerEmitter.emit(rules.plan(), names))
                        : LexerEmitter.emit(grammar, (LexPlan) plan, names, openers));
        methods.add(override("lexer", TypeName.get(Lexer.class))
                .addParameter(TokenStore.class, "tokens")
                .addStatement("return new $T(tokens)", names.internal("Lexer"))
                .build());
    }

    private void addMatcher(PegPlan plan) {
        List<TypeSpec> matcher = MatcherEmitter.emit(plan, names);
        if (!matcher.isEmpty()) {
            classes.addAll(matcher);
            methods.add(override("matcher", TypeName.get(PegMatcher.class))
                    .addParameter(NodeStore.class, "nodes")
                    .addStatement("return $T.of(nodes)", names.internal("Matcher"))
                    .build());
        }
    }

    private void addSchema() {
        SchemaTable table = new SchemaTable(grammar);
        addTable(
                "schema",
                "Names",
                "The names and shapes, for trees and errors.",
                TypeName.get(Schema.class),
                CodeBlock.of(
                        "new $T($L, $L)", Schema.class, Tables.ints(table.numbers()), Tables.strings(table.names())));
    }

    private void addTable(String method, String holder, String doc, TypeName type, CodeBlock value) {
        tables.addType(TypeSpec.classBuilder(holder)
                .addJavadoc("$L\n", doc)
                .addModifiers(Modifier.STATIC, Modifier.FINAL)
                .addField(FieldSpec.builder(type, "TABLE", Modifier.STATIC, Modifier.FINAL)
                        .initializer(value)
                        .build())
                .build());
        methods.add(override(method, type)
                .addStatement("return $T.TABLE", names.internal("Tables").nestedClass(holder))
                .build());
    }

    private static MethodSpec.Builder override(String name, TypeName returned) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(returned);
    }
}
