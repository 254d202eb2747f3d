package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.diag.Places;
import dev.ichor.processor.diag.Spellings;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term.Name;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The names that a grammar defines, and the faults about those that it defines twice or not at all. */
final class Names {
    private final Syntax syntax;
    private final Faults faults;
    private final Spellings spellings = new Spellings();
    private final Places places = new Places();
    private final Map<String, Integer> ruleIds = new LinkedHashMap<>();
    private final Set<String> tokenNames = new LinkedHashSet<>();

    /** The first definition of each name, in file order. */
    final List<Definition> rules = new ArrayList<>();

    final List<Definition> tokens = new ArrayList<>();

    /** The later definitions of a name. They are resolved only for the faults inside them. */
    final List<Definition> duplicates = new ArrayList<>();

    Names(Syntax syntax, Faults faults) {
        this.syntax = syntax;
        this.faults = faults;
        Map<String, Name> first = new HashMap<>();
        for (Definition definition : syntax.definitions()) {
            Name name = definition.name();
            Name other = first.putIfAbsent(name.text(), name);
            if (other != null) {
                duplicate(
                        name.place(),
                        Quoting.quote(name.text()) + " is already defined",
                        other.place(),
                        "join the two with |, or rename one");
                duplicates.add(definition);
            } else if (name.isToken()) {
                tokens.add(definition);
            } else {
                ruleIds.put(name.text(), rules.size());
                rules.add(definition);
            }
        }
        checkLabels();
    }

    private void checkLabels() {
        Map<String, Name> earlier = new HashMap<>();
        for (Definition rule : rules) {
            Map<String, Name> own = new LinkedHashMap<>();
            rule.branches().forEach(branch -> branch.label().ifPresent(label -> own.putIfAbsent(label.text(), label)));
            for (Name label : own.values()) {
                Name other = earlier.putIfAbsent(label.text(), label);
                Integer namesake = ruleIds.get(label.text());
                if (other != null) {
                    duplicate(
                            label.place(),
                            "another rule has the label #" + label.text(),
                            other.place(),
                            "a label belongs to one rule, so rename one");
                } else if (namesake != null) {
                    Place defined = rules.get(namesake).name().place();
                    String fix = "a label is not the name of a rule, so rename one";
                    if (defined.source().equals(label.place().source())
                            && defined.offset() > label.place().offset()) {
                        duplicate(defined, Quoting.quote(label.text()) + " is already a label", label.place(), fix);
                    } else {
                        duplicate(label.place(), Quoting.quote(label.text()) + " is already a rule", defined, fix);
                    }
                }
            }
        }
    }

    void duplicate(Place place, String what, Place other, String fix) {
        faults.add(Code.DUPLICATE_NAME, place, what + " " + places.describe(other, place) + "; " + fix);
    }

    void declareToken(String name) {
        tokenNames.add(name);
    }

    /** The id of a rule, or nothing after a fault. */
    OptionalInt rule(Name name) {
        return rule(name, "");
    }

    /** The same for a name from outside the grammar. As no caret can show it, the remark says where it is from. */
    OptionalInt rule(Name name, String remark) {
        Integer id = ruleIds.get(name.text());
        if (id != null) {
            return OptionalInt.of(id);
        }
        undefined(name, "rule", remark);
        return OptionalInt.empty();
    }

    /** The rule whose nodes a rule gives: itself, unless it is a variant. */
    Name original(Name rule) {
        return new Name(syntax.variants().getOrDefault(rule.text(), rule.text()), rule.place());
    }

    /** The ids of those of these rules that exist. */
    List<Integer> rules(List<Name> names) {
        return names.stream().flatMapToInt(name -> rule(name).stream()).boxed().toList();
    }

    void undefined(Name name, String sort) {
        undefined(name, sort, "");
    }

    private void undefined(Name name, String sort, String remark) {
        if (syntax.unread().contains(name.text())) {
            return;
        }
        boolean token = sort.equals("token");
        String message = "no " + sort + " is called " + Quoting.quote(name.text()) + remark;
        Set<String> others = token ? ruleIds.keySet() : tokenNames;
        if (others.contains(name.text())) {
            message += "; that is a " + (token ? "rule" : "token") + ", and only a " + sort + " can stand here";
        } else if (name.text().equals("EOF")) {
            message += "; a root always matches to the end of the input, and in a token or on peg, !. tests for it";
        } else {
            Optional<String> near = spellings
                    .nearest(name.text(), token ? tokenNames : ruleIds.keySet())
                    .or(() -> spellings.nearest(name.text(), others));
            message += near.map(each -> "; did you mean " + Quoting.quote(each) + "?")
                    .orElse("; define it");
        }
        faults.add(Code.UNDEFINED_NAME, name.place(), message);
    }
}
