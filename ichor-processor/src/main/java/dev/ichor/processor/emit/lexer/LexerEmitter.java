package dev.ichor.processor.emit.lexer;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.ichor.processor.emit.write.ClassNames;
import dev.ichor.processor.emit.write.Constants;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.lex.Attempt;
import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.lex.ProbeTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** Writes a grammar's lexer: a loop that switches on the first character of each token, and a method for each body.
 * A lexer with state leaves the loop to the runtime; see {@link ModeCode}. */
public final class LexerEmitter {
    /** With more skip tokens and refiners than this, a table tells them from other tokens. */
    private static final int MOST_COMPARED = 8;

    // In that table, a refiner is its id.
    private static final int PLAIN = -1;
    private static final int SKIPPED = -2;

    private final Grammar grammar;
    private final LexPlan plan;
    private final Constants constants;
    private final LexerMembers members;
    private final ClassCode classes;
    private final OpeningCode openingCode;

    /** The kinds that can reach the end of the loop. */
    private final Set<Integer> reported = new TreeSet<>();

    private LexerEmitter(Grammar grammar, LexPlan plan, ClassNames names) {
        this.grammar = grammar;
        this.plan = plan;
        constants = Constants.of(grammar);
        members = new LexerMembers(names);
        classes = new ClassCode(members);
        PartCode parts = new PartCode(plan, grammar.lexicon().modes().rememberedNames(), classes, members);
        openingCode = new OpeningCode(grammar, new AttemptCode(parts, classes, constants, members), constants, members);
    }

    /** A lexer that has {@code openers} also hands its tokens one by one to a {@link dev.ichor.runtime.spi.OnePass}. */
    public static List<TypeSpec> emit(Grammar grammar, LexPlan plan, ClassNames names, Optional<Openers> openers) {
        LexerEmitter emitter = new LexerEmitter(grammar, plan, names);
        return emitter.build(openers);
    }

    private List<TypeSpec> build(Optional<Openers> openers) {
        int[] bodies = ProbeTable.of(grammar, plan);
        if (bodies.length > 0) {
            String table = members.table("Bodies", "The bodies of the tokens, for messages.", bodies, true);
            members.add(MethodSpec.methodBuilder("bodies")
                    .addAnnotation(Override.class)
                    .addModifiers(Modifier.PROTECTED)
                    .returns(int[].class)
                    .addStatement("return $L", table));
        }
        Optional<String> modeTable = Optional.empty();
        if (grammar.lexicon().modes().areUsed()) {
            modeTable = Optional.of(new ModeCode(grammar, plan, openingCode, members).write());
        } else {
            members.add(FieldSpec.builder(int.class, AttemptCode.KIND)
                    .addJavadoc("The kind of the longest match so far.\n")
                    .build());
            addLex();
            openers.ifPresent(this::addPull);
        }
        return members.build(constants.fields(), plan.keepsTrivia(), modeTable);
    }

    private void addLex() {
        Map<Boolean, List<LexPlan.Opening>> openings =
                plan.scanners().get(0).openings().stream().collect(Collectors.partitioningBy(this::isSingle));
        Optional<String> singles = singles(openings.getOrDefault(true, List.of()));
        CodeBlock scan = scan(openings.getOrDefault(false, List.of()));
        members.add(LexerMembers.method("lex", "offset", "stop")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .addStatement("int start = offset")
                .addCode(loop("stop", singles, scan, false))
                .addStatement("return start"));
    }

    private void addPull(Openers openers) {
        Map<Boolean, List<LexPlan.Opening>> openings = plan.scanners().get(0).openings().stream()
                .collect(Collectors.partitioningBy(
                        opening -> openers.kind(opening).isPresent()));
        List<LexPlan.Opening> telling = openings.getOrDefault(true, List.of());
        for (LexPlan.Opening opening : telling) {
            openers.kind(opening)
                    .flatMap(openers::finisher)
                    .ifPresent(name -> members.add(LexerMembers.method(name, "start")
                            .addStatement("return $L", openingCode.scan(opening.attempts(), first(opening)))));
        }
        String table = openingCode.kindTable(
                Openers.TABLE,
                "The kind of each ASCII character that starts tokens of one kind only.",
                telling,
                opening -> openers.kind(opening).orElseThrow());
        CodeBlock scan = scan(openings.getOrDefault(false, List.of()));
        members.add(LexerMembers.method("pull", "offset")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .addStatement("int start = offset")
                .addCode(loop("text.length()", Optional.of(table), scan, true))
                .addStatement("return stopped(start)"));
    }

    private static OptionalInt first(LexPlan.Opening opening) {
        return OptionalInt.of(opening.characters().ranges().get(0).first());
    }

    /** The loop over the tokens. When pulling, it returns at the first that is no trivia. */
    private CodeBlock loop(String stop, Optional<String> singles, CodeBlock scan, boolean pulling) {
        String report = pulling ? "return pulled" : "token";
        CodeBlock.Builder code = CodeBlock.builder()
                .beginControlFlow("while (start < $L)", stop)
                .addStatement("char c = text.charAt(start)");
        singles.ifPresent(table -> code.beginControlFlow("if (c < $1L.length && $1L[c] != 0)", table)
                .addStatement("$L($L[c], start, ++start)", report, table)
                .nextControlFlow("else"));
        code.add(scan);
        if (report(code, report) || !pulling) {
            code.addStatement("start = end");
        }
        singles.ifPresent(table -> code.endControlFlow());
        return code.endControlFlow().build();
    }

    private CodeBlock scan(List<LexPlan.Opening> openings) {
        CodeBlock.Builder code = CodeBlock.builder();
        code.addStatement("int kind").addStatement("int end").beginControlFlow("switch (c)");
        for (LexPlan.Opening opening : openings) {
            code.beginControlFlow("case $L ->", OpeningCode.labels(opening.characters()));
            opening(opening, code);
            code.endControlFlow();
        }
        code.beginControlFlow("default ->");
        compete(plan.scanners().get(0).otherwise(), OptionalInt.empty(), code);
        code.endControlFlow().endControlFlow();
        code.beginControlFlow("if (end <= start)").addStatement("break").endControlFlow();
        return code.build();
    }

    /** Whether each of its characters is a plain token by itself. */
    private boolean isSingle(LexPlan.Opening opening) {
        return openingCode
                .oneCharacter(opening.attempts())
                .filter(token -> role(token.id()) == PLAIN)
                .isPresent();
    }

    /** Punctuation shares one test and one table. In the switch it would cost an indirect jump, which is predicted worse. */
    private Optional<String> singles(List<LexPlan.Opening> openings) {
        if (openings.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(openingCode.singles(openings));
    }

    private void opening(LexPlan.Opening opening, CodeBlock.Builder code) {
        Optional<TokenDef> single = openingCode.oneCharacter(opening.attempts());
        if (single.isEmpty()) {
            compete(opening.attempts(), first(opening), code);
            return;
        }
        TokenDef token = single.get();
        if (role(token.id()) == SKIPPED) {
            code.addStatement(
                            "end = keepsTrivia() ? start + 1 : $L",
                            classes.run(opening.characters(), "start + 1", token.name()))
                    .addStatement("trivia($L, start, end)", constants.kind(token.id()))
                    .addStatement("start = end")
                    .addStatement("continue");
        } else {
            reported.add(token.id());
            code.addStatement("end = start + 1").addStatement("kind = $L", constants.kind(token.id()));
        }
    }

    private void compete(List<Attempt> tried, OptionalInt character, CodeBlock.Builder code) {
        tried.stream().flatMap(Attempt::kinds).forEach(reported::add);
        openingCode.compete(tried, character, "kind", code);
    }

    /** Returns whether any token is not reported as a plain one. */
    private boolean report(CodeBlock.Builder code, String report) {
        List<Integer> special =
                reported.stream().filter(kind -> role(kind) != PLAIN).toList();
        if (special.isEmpty()) {
            code.addStatement("$L(kind, start, end)", report);
            return false;
        }
        if (special.size() > MOST_COMPARED) {
            int[] roles = IntStream.range(0, grammar.lexicon().kindCount())
                    .map(this::role)
                    .toArray();
            String table =
                    members.table("Roles", "For each kind its refiner, or -1, or -2 if it is trivia.", roles, false);
            code.beginControlFlow("if ($L[kind] == $L)", table, SKIPPED).addStatement("trivia(kind, start, end)");
            code.nextControlFlow("else if ($L[kind] != $L)", table, PLAIN)
                    .addStatement("refine($L[kind], kind, start, end)", table);
        } else {
            for (int kind : special) {
                if (kind == special.get(0)) {
                    code.beginControlFlow("if (kind == $L)", constants.kind(kind));
                } else {
                    code.nextControlFlow("else if (kind == $L)", constants.kind(kind));
                }
                code.addStatement(
                        "$Lkind, start, end)", role(kind) == SKIPPED ? "trivia(" : "refine(" + role(kind) + ", ");
            }
        }
        code.nextControlFlow("else")
                .addStatement("$L(kind, start, end)", report)
                .endControlFlow();
        return true;
    }

    private int role(int kind) {
        TokenDef token = grammar.token(kind);
        return token.refiner().orElse(token.skipped() ? SKIPPED : PLAIN);
    }
}
