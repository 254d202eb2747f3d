package dev.ichor.it.python;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The Python parser beside CPython, on CPython's library. It compares a seeded part of the files, or all with {@code
 * -Dichor.python.all=true}; {@code -Dichor.seed} chooses other files and other slips.
 */
@Tag("slow")
class PythonLibraryTest {
    private static final boolean ALL = Boolean.getBoolean("ichor.python.all");
    private static final long SEED = Long.getLong("ichor.seed", 313);
    private static final int FILES = 250;
    private static final int MUTATIONS = 2_000;
    private static final int BREAKS = ALL ? 1_000 : 200;

    /** Slips are made in files up to this size, which keeps the test short. */
    private static final int SMALL = 12_000;

    /** The rules and labels whose nodes are one to one with those of classes of {@code ast}. */
    private static final Map<String, String> NODES = Map.ofEntries(
            entry("functionDef", "FunctionDef AsyncFunctionDef"),
            entry("classDef", "ClassDef"),
            entry("forLoop", "For AsyncFor"),
            entry("withItem", "withitem"),
            entry("matchCase", "match_case"),
            entry("typeAlias", "TypeAlias"),
            entry("expressionStatement", "Expr"),
            entry("assignment", "Assign"),
            entry("annotatedAssignment", "AnnAssign"),
            entry("lambda", "Lambda"),
            entry("conditional", "IfExp"),
            entry("compare", "Compare"),
            entry("binary", "BinOp"),
            entry("call", "Call"),
            entry("subscript", "Subscript"),
            entry("slice", "Slice"),
            entry("clause", "comprehension"),
            entry("dictDisplay", "Dict"),
            entry("field", "FormattedValue"));

    private static final PythonParser PARSER = new PythonParser();

    private static CPython python;
    private static List<Path> library;
    private static List<String> smallTexts;

    @BeforeAll
    static void findTheLibrary(@TempDir Path scratch) throws Exception {
        python = new CPython(scratch);
        library = new ArrayList<>(python.library());
        Collections.shuffle(library, new Random(SEED));
        smallTexts = new ArrayList<>();
        for (Path file : library) {
            if (Files.size(file) <= SMALL && PARSER.matches(Files.readString(file))) {
                smallTexts.add(Files.readString(file));
            }
        }
        assertThat(smallTexts).hasSizeGreaterThan(FILES);
    }

    @Test
    void readsFilesAsCPythonDoes() throws Exception {
        List<Path> files = ALL ? library : library.subList(0, FILES);
        List<String> outlines = python.ask("outline", files);
        List<String> differences = new ArrayList<>();
        int compared = 0;
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            if (!outlines.get(i).equals("refused")) {
                compared++;
                difference(Files.readString(file), outlines.get(i).split("\t", -1))
                        .ifPresent(what -> differences.add(file + ": " + what));
            }
        }
        System.out.printf("Python files: agreed on %d of %d%n", compared - differences.size(), compared);
        assertThat(compared).isGreaterThan(files.size() * 9 / 10);
        assertThat(differences).isEmpty();
    }

    private static Optional<String> difference(String text, String[] outline) {
        Tree tree;
        try {
            tree = PARSER.parse(text);
        } catch (ParseException refusal) {
            return Optional.of(refusal.getMessage());
        }
        assertThat(PARSER.evaluate(tree, new PythonActions() {})).isNotNull();
        if (!layout(tree).equals(outline[0])) {
            return Optional.of("line ends, indents or dedents differ");
        }
        Map<String, Integer> theirs = new TreeMap<>();
        Stream.of(outline[1].split(" "))
                .map(pair -> pair.split("="))
                .forEach(pair -> theirs.put(pair[0], Integer.valueOf(pair[1])));
        Map<String, Integer> ours = new TreeMap<>();
        tree.nodes().forEach(node -> ours.merge(node.label().orElse(node.rule()), 1, Integer::sum));
        // A complex number in a pattern is a BinOp there, and one literal here.
        tree.nodes()
                .filter(node -> node.rule().equals("literal") && node.text().matches("-?[\\d.][^+-]*[+-].*[jJ]"))
                .forEach(node -> ours.merge("binary", 1, Integer::sum));
        return NODES.keySet().stream()
                .filter(name -> ours.getOrDefault(name, 0)
                        != Stream.of(NODES.get(name).split(" "))
                                .mapToInt(type -> theirs.getOrDefault(type, 0))
                                .sum())
                .map(name -> "the number of nodes of " + name + " differs")
                .findFirst();
    }

    private static String layout(Tree tree) {
        return tree.tokens().stream()
                .flatMap(token -> switch (token.kind()) {
                    case "NEWLINE" -> Stream.of(Integer.toString(token.span().line()));
                    case "INDENT" -> Stream.of(">");
                    case "DEDENT" -> Stream.of("<");
                    default -> Stream.empty();
                })
                .collect(joining(" "));
    }

    @Test
    void judgesMutationsAsCPythonDoes() throws Exception {
        Random random = new Random(SEED);
        List<Break> kinds = List.of(Break.TOKEN_LOST, Break.TOKEN_ADDED, Break.TOKEN_CHANGED);
        List<String> texts = Stream.generate(() -> slip(kinds.get(random.nextInt(kinds.size())), random))
                .flatMap(Optional::stream)
                .limit(MUTATIONS)
                .toList();
        List<String> verdicts = python.verdicts(texts);
        Map<String, Integer> disagreements = new TreeMap<>();
        for (int i = 0; i < MUTATIONS; i++) {
            boolean valid = verdicts.get(i).equals("ok");
            if (PARSER.matches(texts.get(i)) != valid) {
                disagreements.merge(
                        valid
                                ? "refused, though valid: "
                                        + PARSER.recover(texts.get(i)).errors().get(0)
                                : verdicts.get(i),
                        1,
                        Integer::sum);
            }
        }
        int agreed = MUTATIONS
                - disagreements.values().stream().mapToInt(Integer::intValue).sum();
        System.out.printf(
                "Python mutations: agreed on %d of %d, of which %d are valid; the rest: %s%n",
                agreed, MUTATIONS, Collections.frequency(verdicts, "ok"), disagreements);
        assertThat(agreed).isGreaterThanOrEqualTo(MUTATIONS * 97 / 100);
    }

    @ParameterizedTest
    @EnumSource
    void oneSlipIsOneError(Break kind) {
        Random random = new Random(SEED + kind.name().hashCode());
        long single = Stream.generate(() -> slip(kind, random))
                .flatMap(Optional::stream)
                .filter(text -> !PARSER.matches(text))
                .limit(BREAKS)
                .filter(text -> PARSER.recover(text).errors().size() == 1)
                .count();
        System.out.printf("Python recovery, %s: one error in %d of %d%n", kind, single, BREAKS);
        assertThat(single).isGreaterThanOrEqualTo(BREAKS * 90 / 100);
    }

    private static Optional<String> slip(Break kind, Random random) {
        String text = smallTexts.get(random.nextInt(smallTexts.size()));
        return kind.apply(text, PARSER.tokenize(text), random);
    }
}
