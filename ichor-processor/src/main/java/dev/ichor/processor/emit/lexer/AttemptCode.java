package dev.ichor.processor.emit.lexer;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import dev.ichor.processor.emit.write.Constants;
import dev.ichor.processor.grammar.chars.CodePointSet;
import dev.ichor.processor.lex.Attempt;
import dev.ichor.processor.lex.LexPlan;
import dev.ichor.processor.lex.Trie;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Writes the methods in which several tokens compete. Each returns the longest end, and leaves its kind in a field. */
final class AttemptCode {
    /** The field with the kind of the longest match so far. */
    static final String KIND = "longestKind";

    /** A trie with more states than this stays a table. */
    private static final int LARGEST_TRIE = 24;

    /** A piece of weight 1 takes at most about 60 bytes of code. */
    private static final int HEAVIEST_METHOD = 80;

    private final PartCode parts;
    private final ClassCode classes;
    private final Constants constants;
    private final LexerMembers members;
    private final Map<Attempt, String> tables = new HashMap<>();

    /** Modes share the methods for what they have in common. */
    private final Map<Contest, String> methods = new HashMap<>();

    private record Contest(List<Attempt> attempts, OptionalInt character) {}

    /** @param usesNext whether the code needs the variable {@code next} */
    private record Piece(CodeBlock code, int weight, boolean usesNext) {}

    AttemptCode(PartCode parts, ClassCode classes, Constants constants, LexerMembers members) {
        this.parts = parts;
        this.classes = classes;
        this.constants = constants;
        this.members = members;
    }

    /** Returns the call that scans a token from {@code start}. */
    String scan(Attempt.Body body) {
        String call = parts.call(body.part(), "start");
        return parts.remembers(body) ? "memory.candidate(" + call + ")" : call;
    }

    /** Returns the kind of a token that was scanned from {@code start} to {@code end}. */
    String kind(Attempt.Body body) {
        String kind = constants.kind(body.kind());
        String found = body.keywords()
                .map(trie -> "keyword(" + table(body, "Keywords", trie) + ", start, end, " + kind + ")")
                .orElse(kind);
        return parts.remembers(body) ? "memory.leads(" + found + ", end)" : found;
    }

    private String table(Attempt attempt, String name, Trie trie) {
        return tables.computeIfAbsent(attempt, key -> members.table(name, name + ", as a trie.", trie.table(), false));
    }

    /** Adds a method for these attempts, which may rely on one of the characters that lead to it, and returns its call. */
    String method(String wish, List<Attempt> attempts, OptionalInt character) {
        return methods.computeIfAbsent(new Contest(attempts, character), key -> newMethod(wish, attempts, character));
    }

    private String newMethod(String wish, List<Attempt> attempts, OptionalInt character) {
        List<Piece> pieces = new ArrayList<>();
        for (Attempt attempt : attempts) {
            pieces.add(
                    attempt instanceof Attempt.Body body
                            ? longer(scan(body), kind(body))
                            : literals((Attempt.Literals) attempt, character, pieces.isEmpty()));
        }
        while (pieces.stream().mapToInt(Piece::weight).sum() > HEAVIEST_METHOD) {
            pieces = split(wish, pieces);
        }
        String name = members.name(wish);
        MethodSpec.Builder method = LexerMembers.method(name, "start");
        if (LexPlan.steps(attempts) > 0) {
            method.addStatement("budget.spend($L, start)", LexPlan.steps(attempts));
        }
        add(method.addStatement("int end = start"), pieces);
        return name + "(start)";
    }

    private List<Piece> split(String wish, List<Piece> pieces) {
        List<Piece> calls = new ArrayList<>();
        for (int from = 0, to = 0; from < pieces.size(); from = to) {
            for (int weight = 0; to < pieces.size() && weight + pieces.get(to).weight() <= HEAVIEST_METHOD; to++) {
                weight += pieces.get(to).weight();
            }
            String name = members.name(wish + "Some");
            add(LexerMembers.method(name, "start", "end"), pieces.subList(from, to));
            calls.add(new Piece(CodeBlock.of("end = $L(start, end);\n", name), 1, false));
        }
        return calls;
    }

    private void add(MethodSpec.Builder method, List<Piece> pieces) {
        if (pieces.stream().anyMatch(Piece::usesNext)) {
            method.addStatement("int next");
        }
        pieces.forEach(piece -> method.addCode(piece.code()));
        members.add(method.addStatement("return end"));
    }

    private static Piece longer(String call, String kind) {
        CodeBlock.Builder code = CodeBlock.builder()
                .addStatement("next = $L", call)
                .beginControlFlow("if (next > end)")
                .addStatement("end = next")
                .addStatement("$L = $L", KIND, kind);
        return new Piece(code.endControlFlow().build(), 1, true);
    }

    private Piece literals(Attempt.Literals literals, OptionalInt character, boolean first) {
        Trie trie = Trie.longest(literals.words());
        if (character.isPresent() && trie.states().size() <= LARGEST_TRIE) {
            // The characters of a branch start the same words, so they lead to the same state.
            Trie.State state = trie.states().get(0).edges().stream()
                    .filter(edge -> edge.first() <= character.getAsInt() && character.getAsInt() <= edge.last())
                    .map(edge -> trie.states().get(edge.target()))
                    .findFirst()
                    .orElseThrow();
            int weight = weight(trie, state, LARGEST_TRIE);
            if (weight <= LARGEST_TRIE) {
                CodeBlock.Builder code = CodeBlock.builder();
                state(trie, state, 1, first, code);
                return new Piece(code.build(), weight, false);
            }
        }
        return longer("longest(" + table(literals, "Literals", trie) + ", start)", "wordKind()");
    }

    /** The size of a state's code, or more than {@code most} if that is too large or cannot go unit by unit. */
    private static int weight(Trie trie, Trie.State state, int most) {
        int weight = 1;
        for (Map.Entry<Integer, CodePointSet> way : ways(state).entrySet()) {
            if (weight > most || !ClassCode.isNarrow(way.getValue())) {
                return LARGEST_TRIE + 1;
            }
            weight += weight(trie, trie.states().get(way.getKey()), most - weight);
        }
        return weight;
    }

    private void state(Trie trie, Trie.State state, int depth, boolean first, CodeBlock.Builder code) {
        if (state.kind() != Trie.NO_KIND) {
            if (!first) {
                code.beginControlFlow("if (start + $L > end)", depth);
            }
            code.addStatement("end = start + $L", depth).addStatement("$L = $L", KIND, constants.kind(state.kind()));
            if (!first) {
                code.endControlFlow();
            }
        }
        boolean open = false;
        for (Map.Entry<Integer, CodePointSet> way : ways(state).entrySet()) {
            List<String> tests = new ArrayList<>(List.of(test(way.getValue(), depth)));
            Trie.State next = trie.states().get(way.getKey());
            while (next.kind() == Trie.NO_KIND && ways(next).size() == 1) {
                tests.add(test(ways(next).values().iterator().next(), depth + tests.size()));
                next = trie.states().get(next.edges().get(0).target());
            }
            if (open) {
                code.nextControlFlow("else if ($L)", String.join(" && ", tests));
            } else {
                code.beginControlFlow("if ($L)", String.join(" && ", tests));
            }
            open = true;
            state(trie, next, depth + tests.size(), first, code);
        }
        if (open) {
            code.endControlFlow();
        }
    }

    private String test(CodePointSet set, int depth) {
        return classes.test(set, "peek(start + " + depth + ")", true, "LITERAL");
    }

    /** The code points that lead to each next state. */
    private static Map<Integer, CodePointSet> ways(Trie.State state) {
        Map<Integer, CodePointSet> ways = new LinkedHashMap<>();
        for (Trie.Edge edge : state.edges()) {
            ways.merge(edge.target(), CodePointSet.range(edge.first(), edge.last()), CodePointSet::union);
        }
        return ways;
    }
}
