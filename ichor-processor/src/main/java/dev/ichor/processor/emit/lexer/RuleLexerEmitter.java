package dev.ichor.processor.emit.lexer;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.Tables;
import dev.ichor.processor.lex.RulePlan;
import dev.ichor.runtime.spi.LexerRules;
import dev.ichor.runtime.spi.RuleLexer;
import dev.ichor.runtime.spi.TokenStore;
import javax.lang.model.element.Modifier;

/** Writes the lexer of an ANTLR grammar, which is all tables. */
public final class RuleLexerEmitter {
    private RuleLexerEmitter() {}

    public static TypeSpec emit(RulePlan plan, ClassNames names) {
        CodeBlock rules = CodeBlock.of(
                "new $T($>$>\n$L,\n$L,\n$L$<$<)",
                LexerRules.class,
                Tables.ints(plan.automaton()),
                Tables.ints(plan.modeTable()),
                Tables.ints(plan.ruleTable()));
        return TypeSpec.classBuilder(names.internal("Lexer"))
                .addJavadoc("Turns text into the tokens of {@link $T}.\n", names.parser())
                .addModifiers(Modifier.FINAL)
                .superclass(RuleLexer.class)
                .addField(LexerMembers.constant(TypeName.get(LexerRules.class), "RULES", rules)
                        .addJavadoc("The automaton, the modes, and what each lexer rule does.\n")
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(TokenStore.class, "tokens")
                        .addStatement("super(tokens, RULES)")
                        .build())
                .build();
    }
}
