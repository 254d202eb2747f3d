package dev.ichor.processor.emit.lexer;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.ichor.processor.emit.write.Dispatch;
import dev.ichor.processor.emit.write.Tables;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.lex.ModeTables;
import dev.ichor.runtime.spi.ModeTable;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** Writes what a lexer with state gives the runtime: a method that finds a token of each mode, and a table. */
final class ModeCode {
    private final Grammar grammar;
    private final LexPlan plan;
    private final OpeningCode openingCode;
    private final LexerMembers members;

    ModeCode(Grammar grammar, LexPlan plan, OpeningCode openingCode, LexerMembers members) {
        this.grammar = grammar;
        this.plan = plan;
        this.openingCode = openingCode;
        this.members = members;
    }

    /** Adds the members, and returns the name of the table. */
    String write() {
        // It comes first, as the constructor of the first class needs it.
        String table = members.name("MODES");
        CodeBlock value = CodeBlock.of("new $T($L)", ModeTable.class, Tables.ints(ModeTables.of(grammar, plan)));
        members.addFirst(LexerMembers.constant(TypeName.get(ModeTable.class), table, value)
                .addJavadoc("What each token does in each mode.\n")
                .build());
        Dispatch dispatch = new Dispatch("scan", TypeName.INT, "scanner")
                .parameter(int.class, "scanner")
                .parameter(int.class, "start")
                .sharedInPackage();
        for (int index = 0; index < plan.scanners().size(); index++) {
            LexPlan.Scanner scanner = plan.scanners().get(index);
            String name = members.name("longestIn" + LexerMembers.word(scanner.mode()));
            members.add(LexerMembers.method(name, "start").addCode(scan(scanner)));
            dispatch.add(List.of(index), Dispatch.Arm.of(CodeBlock.of("$L(start)", name)));
        }
        members.addOverride(dispatch);
        return table;
    }

    private CodeBlock scan(LexPlan.Scanner scanner) {
        Map<Boolean, List<LexPlan.Opening>> openings = scanner.openings().stream()
                .collect(Collectors.partitioningBy(
                        opening -> openingCode.oneCharacter(opening.attempts()).isPresent()));
        List<LexPlan.Opening> singles = openings.getOrDefault(true, List.of());
        CodeBlock.Builder code = CodeBlock.builder().addStatement("char c = text.charAt(start)");
        if (!singles.isEmpty()) {
            String table = openingCode.singles(singles);
            code.beginControlFlow("if (c < $1L.length && $1L[c] != 0)", table)
                    .addStatement("$L = $L[c]", AttemptCode.KIND, table)
                    .addStatement("return start + 1")
                    .endControlFlow();
        }
        code.addStatement("int end").beginControlFlow("switch (c)");
        for (LexPlan.Opening opening : openings.getOrDefault(false, List.of())) {
            code.beginControlFlow("case $L ->", OpeningCode.labels(opening.characters()));
            int first = opening.characters().ranges().get(0).first();
            openingCode.compete(opening.attempts(), OptionalInt.of(first), AttemptCode.KIND, code);
            code.endControlFlow();
        }
        code.beginControlFlow("default ->");
        openingCode.compete(scanner.otherwise(), OptionalInt.empty(), AttemptCode.KIND, code);
        return code.endControlFlow().endControlFlow().addStatement("return end").build();
    }
}
