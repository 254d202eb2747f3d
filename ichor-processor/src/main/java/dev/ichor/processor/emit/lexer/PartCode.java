package dev.ichor.processor.emit.lexer;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.ichor.processor.emit.write.Dispatch;
import dev.ichor.processor.lex.Attempt;
import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.lex.Part;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Writes a method for each part of a lexer that is called, and the switch by which the runtime reaches guarded ones. */
final class PartCode {
    private final LexPlan plan;
    private final List<Part> parts;
    private final List<String> rememberedNames;
    private final LexerMembers members;
    private final String[] names;

    PartCode(LexPlan plan, List<String> rememberedNames, ClassCode classes, LexerMembers members) {
        this.plan = plan;
        this.parts = plan.parts();
        this.rememberedNames = rememberedNames;
        this.members = members;
        this.names = new String[parts.size()];
        BitSet called = plan.reachedFrom(plan.scanners().stream()
                .flatMap(LexPlan.Scanner::attempts)
                .filter(Attempt.Body.class::isInstance)
                .map(attempt -> ((Attempt.Body) attempt).part()));
        List<Integer> plain = new ArrayList<>();
        List<Integer> guarded = new ArrayList<>();
        // A token's own part comes after the pieces cut from it, and should get the plain name.
        for (int index = parts.size() - 1; index >= 0; index--) {
            if (called.get(index)) {
                names[index] =
                        members.name("scan" + LexerMembers.word(parts.get(index).name()));
            }
        }
        for (int index = 0; index < parts.size(); index++) {
            if (called.get(index)) {
                (parts.get(index).guarded() ? guarded : plain).add(index);
            }
        }
        Stream.concat(plain.stream(), guarded.stream())
                .forEach(index -> members.add(LexerMembers.method(names[index], "start")
                        .addCode(ScanCode.of(parts.get(index), this, classes, members))));
        addSwitch(guarded);
    }

    /** Returns a call that scans a part. */
    String call(int index, String at) {
        Part part = parts.get(index);
        return part.guarded()
                ? (part.memory() == Part.MemoryUse.NONE ? "" : "memory.") + "nested(/* " + names[index] + " */ " + index
                        + ", " + part.frames() + ", " + at + ")"
                : names[index] + "(" + at + ")";
    }

    /** Returns the number of a remembered name, with the name for the reader. */
    String rememberedName(int index) {
        return "/* " + rememberedNames.get(index) + " */ " + index;
    }

    boolean remembers(Attempt.Body body) {
        return plan.remembers(body);
    }

    private void addSwitch(List<Integer> guarded) {
        if (guarded.isEmpty()) {
            return;
        }
        Dispatch dispatch = new Dispatch("part", TypeName.INT, "part")
                .parameter(int.class, "part")
                .parameter(int.class, "start")
                .sharedInPackage();
        guarded.forEach(
                index -> dispatch.add(List.of(index), Dispatch.Arm.of(CodeBlock.of("$L(start)", names[index]))));
        members.addOverride(dispatch);
    }
}
