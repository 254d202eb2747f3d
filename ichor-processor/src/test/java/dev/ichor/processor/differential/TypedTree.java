package dev.ichor.processor.differential;

import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.Token;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tells whether the inferred records that {@code run} built say what a tree says. */
record TypedTree(WrittenGrammar grammar) {
    boolean fits(Object value, Match match) {
        if (!(match instanceof Node node)) {
            return match.text().equals(value);
        }
        List<String> names = node.captures().names().stream()
                .filter(name -> !node.captures().list(name).isEmpty() && !isPunctuation(node, name))
                .toList();
        if (node.label().isPresent()) {
            return isCalled(value, node.label().get()) && holds(value, node, names);
        }
        if ((isCalled(value, node.rule()) || isCalled(value, node.rule() + "Other")) && holds(value, node, names)) {
            return true;
        }
        if (names.isEmpty()) {
            return node.text().equals(unwrapped(value, node.rule() + "Text"))
                    || node.captures().names().stream().anyMatch(name -> passes(value, node, name));
        }
        return names.size() == 1 && passes(value, node, names.get(0));
    }

    private boolean passes(Object value, Node node, String name) {
        List<Match> passed = node.captures().list(name);
        Object inner = unwrapped(value, node.rule() + name);
        return passed.size() == 1 && fits(inner, passed.get(0));
    }

    /** Each capture has its component, and any other component is empty. */
    private boolean holds(Object record, Node node, List<String> names) {
        List<String> left = new ArrayList<>(names);
        for (RecordComponent component : record.getClass().getRecordComponents()) {
            List<?> values = items(read(component, record));
            Optional<String> name = node.captures().names().stream()
                    .filter(each -> spelled(each).equals(spelled(component.getName())))
                    .findFirst();
            name.ifPresent(left::remove);
            List<Match> matches = name.map(node.captures()::list).orElse(List.of());
            boolean isOwnText =
                    component.getName().equals("text") && names.isEmpty() && values.equals(List.of(node.text()));
            if (!isOwnText
                    && !allFit(values, matches)
                    && !(name.isPresent() && isPunctuation(node, name.get()) && values.size() < matches.size())) {
                return false;
            }
        }
        return left.isEmpty();
    }

    private boolean allFit(List<?> values, List<Match> matches) {
        return values.size() == matches.size()
                && IntStream.range(0, values.size()).allMatch(i -> fits(values.get(i), matches.get(i)));
    }

    /** Whether a capture is of a bare one-literal token, which may have no value. */
    private boolean isPunctuation(Node node, String name) {
        return node.captures().list(name).stream()
                        .anyMatch(match ->
                                match instanceof Token token && token.kind().equals(name))
                && grammar.spelling(name) instanceof Term.Literal;
    }

    private static Object unwrapped(Object value, String wrapper) {
        return isCalled(value, wrapper) ? read(value.getClass().getRecordComponents()[0], value) : value;
    }

    private static boolean isCalled(Object value, String name) {
        return value instanceof Record
                && spelled(value.getClass().getSimpleName()).equals(spelled(name));
    }

    private static String spelled(String name) {
        return name.replace("_", "").toLowerCase(Locale.ROOT);
    }

    private static List<?> items(Object value) {
        if (value instanceof Optional<?> optional) {
            return optional.stream().toList();
        }
        return value instanceof List<?> list ? list : List.of(value);
    }

    private static Object read(RecordComponent component, Object record) {
        try {
            return component.getAccessor().invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot read " + component, e);
        }
    }
}
