package dev.ichor.processor.emit.lexer;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.ichor.processor.emit.write.Dispatch;
import dev.ichor.processor.lex.Attempt;
import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.lex.Part;
import dev.ichor.processor.lex.Scan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Writes a method for each part of a lexer that is called, and the switch by which the runtime reaches guarded ones. */
final class PartCode {
    private final List<Part> parts;
    private final LexerMembers members;
    private final String[] names;

    PartCode(LexPlan plan, ClassCode classes, LexerMembers members) {
        this.parts = plan.parts();
        this.members = members;
        this.names = new String[parts.size()];
        boolean[] called = called(plan);
        List<Integer> plain = new ArrayList<>();
        List<Integer> guarded = new ArrayList<>();
        // A token's own part comes after the pieces cut from it, and should get the plain name.
        for (int index = parts.size() - 1; index >= 0; index--) {
            if (called[index]) {
                names[index] =
                        members.name("scan" + LexerMembers.word(parts.get(index).name()));
            }
        }
        for (int index = 0; index < called.length; index++) {
            if (called[index]) {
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
                ? "nested(/* " + names[index] + " */ " + index + ", " + part.frames() + ", " + at + ")"
                : names[index] + "(" + at + ")";
    }

    private static boolean[] called(LexPlan plan) {
        boolean[] called = new boolean[plan.parts().size()];
        Deque<Scan> pending = new ArrayDeque<>();
        Stream.concat(plan.otherwise().stream(), plan.branches().stream().flatMap(branch -> branch.attempts().stream()))
                .filter(Attempt.Body.class::isInstance)
                .forEach(attempt -> pending.push(new Scan.Call(((Attempt.Body) attempt).part())));
        while (!pending.isEmpty()) {
            Scan scan = pending.pop();
            pending.addAll(scan.parts());
            if (scan instanceof Scan.Call call && !called[call.part()]) {
                called[call.part()] = true;
                pending.push(plan.parts().get(call.part()).body());
            }
        }
        return called;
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
        List<MethodSpec> methods = dispatch.overriding();
        methods.stream().skip(1).forEach(method -> members.add(method.toBuilder()));
        members.add(methods.get(0).toBuilder());
    }
}
