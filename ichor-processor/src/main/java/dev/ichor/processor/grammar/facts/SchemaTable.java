package dev.ichor.processor.grammar.facts;

import dev.ichor.processor.grammar.Alternative;
import dev.ichor.processor.grammar.Description;
import dev.ichor.processor.grammar.Form;
import dev.ichor.processor.grammar.Grammar;
import dev.ichor.processor.grammar.Hook;
import dev.ichor.processor.grammar.Lexicon;
import dev.ichor.processor.grammar.Slot;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.runtime.spi.Schema;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A grammar's names and shapes in the format that {@link Schema} reads and describes. */
public final class SchemaTable {
    private final List<Integer> numbers = new ArrayList<>();
    private final Map<String, Integer> names = new LinkedHashMap<>();

    public SchemaTable(Grammar grammar) {
        Lexicon lexicon = grammar.lexicon();
        list(lexicon.tokens().subList(0, lexicon.kindCount()), this::kind);
        list(grammar.rules(), rule -> name(rule.name()));
        list(grammar.slots(), this::slot);
        List<Form> forms =
                grammar.rules().stream().flatMap(rule -> rule.forms().stream()).toList();
        list(forms, this::form);
        int[] formOf = new int[grammar.alternatives().size()];
        for (int form = 0; form < forms.size(); form++) {
            for (Alternative alternative : forms.get(form).alternatives()) {
                formOf[alternative.id()] = form;
            }
        }
        list(grammar.alternatives(), alternative -> {
            numbers.add(formOf[alternative.id()]);
            numbers.add(alternative.textSlot());
        });
        list(grammar.hooks(), hook -> hook(hook, grammar));
        descriptions(grammar);
        numbers.add(grammar.traits().scannerless() && new FirstTokens(grammar).asksForByteOrderMark() ? 1 : 0);
    }

    public int[] numbers() {
        return numbers.stream().mapToInt(Integer::intValue).toArray();
    }

    public List<String> names() {
        return List.copyOf(names.keySet());
    }

    private void kind(TokenDef token) {
        name(token.name());
        name(token.shown());
        numbers.add(token.skipped() ? 1 : 0);
        list(token.standIns(), numbers::add);
    }

    private void descriptions(Grammar grammar) {
        List<Map.Entry<String, BitSet>> all = new ArrayList<>();
        if (!grammar.descriptions().isEmpty()) {
            FirstTokens first = new FirstTokens(grammar);
            for (Description description : grammar.descriptions()) {
                BitSet kinds = first.of(description.rules());
                description.tokens().forEach(kinds::set);
                // What stands in for one of its tokens goes with that token.
                kinds.stream()
                        .boxed()
                        .toList()
                        .forEach(kind -> grammar.token(kind).standIns().forEach(kinds::clear));
                all.add(Map.entry(description.text(), kinds));
            }
        }
        all.sort(Comparator.comparingInt(entry -> -entry.getValue().cardinality()));
        list(all, entry -> {
            name(entry.getKey());
            list(entry.getValue().stream().boxed().toList(), numbers::add);
        });
    }

    private void slot(Slot slot) {
        name(slot.name());
        numbers.add(
                switch (slot.sort()) {
                    case TOKEN -> Schema.TOKEN_SLOT;
                    case RULE -> Schema.RULE_SLOT;
                    case HOOK -> Schema.HOOK_SLOT;
                    case TEXT -> Schema.TEXT_SLOT;
                });
        numbers.add(slot.target());
    }

    private void form(Form form) {
        numbers.add(form.rule());
        form.label().ifPresentOrElse(this::name, () -> numbers.add(-1));
        list(form.shape().captures(), capture -> {
            name(capture.name());
            numbers.add(
                    switch (capture.multiplicity()) {
                        case REQUIRED -> Schema.REQUIRED;
                        case OPTIONAL -> Schema.OPTIONAL;
                        case LIST -> Schema.LIST;
                    });
            list(capture.slots(), slot -> numbers.add(slot.id()));
        });
    }

    private void hook(Hook hook, Grammar grammar) {
        name(hook.className() + "." + hook.method());
        numbers.add(hook.sort().isInRule() ? ~hook.owner() : hook.owner());
        numbers.add(hook.nullable() ? 1 : 0);
        list(hook.dependencies(), numbers::add);
        list(hook.targets(), numbers::add);
        list(hook.builds(), numbers::add);
        for (int rule : hook.builds()) {
            list(
                    grammar.rule(rule).forms().stream()
                            .flatMap(form -> buildable(form, grammar))
                            .toList(),
                    numbers::add);
        }
    }

    /** A built node needs only a form, and to know whether it captures its own text: that is tried first. */
    private static Stream<Integer> buildable(Form form, Grammar grammar) {
        int single = Shapes.capturesExactlyOne(form.alternatives(), grammar.slots(), slot -> true) ? 1 : 0;
        return Stream.of(true, false)
                .flatMap(text -> form.alternatives().stream()
                        .filter(alternative -> (alternative.textSlot() != Slot.NONE) == text)
                        .limit(1))
                .map(alternative -> 2 * alternative.id() + single);
    }

    private void name(String name) {
        names.putIfAbsent(name, names.size());
        numbers.add(names.get(name));
    }

    private <T> void list(List<T> items, Consumer<T> writer) {
        numbers.add(items.size());
        items.forEach(writer);
    }
}
