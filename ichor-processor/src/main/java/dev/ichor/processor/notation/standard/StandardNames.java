package dev.ichor.processor.notation.standard;

import dev.ichor.annotations.Notation;
import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Fault;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Places;
import dev.ichor.processor.diag.Spellings;
import dev.ichor.processor.notation.lower.RuleSet;
import dev.ichor.processor.notation.standard.StandardReader.Production;
import dev.ichor.processor.notation.syntax.Syntax.Branch;
import dev.ichor.processor.notation.syntax.Syntax.Definition;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.text.Cursor;
import dev.ichor.runtime.text.Quoting;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Binds the names of a standard's grammar by its notation's rules, and gives each rule a legal Aether name. */
final class StandardNames {
    private final Notation notation;
    private final Set<String> outside;
    private final Faults faults;
    private final Spellings spellings = new Spellings();
    private final Places places = new Places();

    /** The definitions of each rule, by what all spellings of its name have in common. */
    private final Map<String, List<Production>> byKey = new LinkedHashMap<>();

    private final Map<String, String> legalByKey = new HashMap<>();
    private final Map<String, String> aliases = new HashMap<>();
    private final Map<String, String> writtenByLegal = new HashMap<>();
    private final Set<String> coreRules = new HashSet<>();

    /** The last number that was given to names that are the same in Java. */
    private final Map<String, Integer> taken = new HashMap<>();

    /** @param outside the names that the importing files define */
    StandardNames(Notation notation, Set<String> outside, Faults faults) {
        this.outside = outside;
        this.notation = notation;
        this.faults = faults;
    }

    RuleSet bind(List<Production> productions, Set<String> unread) {
        productions.forEach(each -> byKey.computeIfAbsent(key(each.name().text()), unused -> new ArrayList<>())
                .add(each));
        Set<String> unreadKeys = unread.stream().map(this::key).collect(Collectors.toSet());
        Set<String> coreKeys = notation == Notation.ABNF ? addCoreRules(productions) : Set.of();
        byKey.values().forEach(parts -> checkDefinedOnce(parts, unreadKeys));
        List<String> written =
                byKey.values().stream().map(parts -> parts.get(0).name().text()).toList();
        // A name that is legal as it stands keeps it, wherever it is in the file.
        for (String name : written.stream()
                .sorted(Comparator.comparing(name -> !legal(name).equals(name)))
                .toList()) {
            String legal = fresh(legal(name));
            legalByKey.put(key(name), legal);
            writtenByLegal.put(legal, name);
            aliases.put(name, legal);
            aliases.put(key(name), legal);
        }
        coreKeys.forEach(key -> coreRules.add(legalByKey.get(key)));
        RuleSet rules = new RuleSet();
        for (List<Production> parts : byKey.values()) {
            List<Branch> branches =
                    parts.stream().flatMap(part -> part.branches().stream()).toList();
            Term.Name name = (Term.Name) rename(parts.get(0).name(), written, unreadKeys);
            Definition rule = new Definition(
                    name, branches, Optional.empty(), parts.get(0).comments());
            rules.add(rule.map(body -> rename(body, written, unreadKeys)));
        }
        return rules;
    }

    Map<String, String> aliases() {
        return Map.copyOf(aliases);
    }

    /** How the text spells each rule. */
    Map<String, String> written() {
        return Map.copyOf(writtenByLegal);
    }

    /** The name in Aether of a rule that was bound. */
    String legal(Term.Name written) {
        return Objects.requireNonNull(legalByKey.get(key(written.text())));
    }

    /** The core rules of ABNF that the grammar uses and leaves as they are. */
    Set<String> coreRules() {
        return coreRules;
    }

    /** The name, with a number if another would be the same in Java, where case and hyphens tell nothing apart. */
    private String fresh(String name) {
        String stem = RuleSet.stem(name);
        if (taken.putIfAbsent(stem, 1) == null) {
            return name;
        }
        int number;
        do {
            number = taken.merge(stem, 1, Integer::sum);
        } while (taken.putIfAbsent(stem + number, 1) != null);
        return name + "-" + number;
    }

    private String key(String name) {
        return key(name, notation);
    }

    /** What all spellings of a name have in common. */
    static String key(String name, Notation notation) {
        return switch (notation) {
            case ABNF -> name.toLowerCase(Locale.ROOT);
            case ISO_EBNF -> name.replaceAll("\\h", "");
            default -> name.strip().replaceAll("\\h+", " ");
        };
    }

    /** {@code XMLDecl} gives {@code xmlDecl}, {@code URI} gives {@code uri}, {@code if stmt} gives {@code if-stmt}. */
    static String legal(String written) {
        StringBuilder ascii = new StringBuilder();
        Normalizer.normalize(written, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .codePoints()
                .forEach(c -> ascii.append(
                        c > 0x7F && Character.isLetterOrDigit(c)
                                ? "u" + Integer.toHexString(c)
                                : Character.toString(c)));
        String name = ascii.toString().replaceAll("[^\\w-]+", "-");
        name = name.substring(0, Math.min(name.length(), GrammarLimit.NAME.most()));
        int capitals = 0;
        while (capitals < name.length() && Character.isUpperCase(name.charAt(capitals))) {
            capitals++;
        }
        if (name.chars().noneMatch(Character::isLowerCase)) {
            capitals = name.length();
        } else if (capitals > 1 && Character.isLowerCase(name.charAt(capitals))) {
            capitals--;
        }
        name = name.substring(0, capitals).toLowerCase(Locale.ROOT) + name.substring(capitals);
        return Cursor.isLetter(name.charAt(0)) ? name : "rule-" + name;
    }

    static String capitals(String written) {
        return legal(written).toUpperCase(Locale.ROOT).replace('-', '_');
    }

    private Set<String> addCoreRules(List<Production> productions) {
        Map<String, Production> core = new HashMap<>();
        new AbnfReader(new Cursor(AbnfReader.CORE))
                .readAll()
                .productions()
                .forEach(rule -> core.put(key(rule.name().text()), rule));
        Set<String> added = new HashSet<>();
        Deque<Production> work = new ArrayDeque<>(productions);
        while (!work.isEmpty()) {
            Production user = work.remove();
            List<String> names = new ArrayList<>(List.of(user.name().text()));
            user.branches().forEach(branch -> names.addAll(RuleSet.references(branch.body(), true)));
            for (String name : names) {
                Production rule = core.remove(key(name));
                if (rule != null) {
                    List<Production> own = byKey.computeIfAbsent(key(name), unused -> new ArrayList<>());
                    if (own.isEmpty()) {
                        added.add(key(name));
                    }
                    if (own.stream().allMatch(Production::adds)) {
                        own.add(rule);
                        work.add(rule);
                    }
                }
            }
        }
        return added;
    }

    private void checkDefinedOnce(List<Production> parts, Set<String> unreadKeys) {
        List<Term.Name> whole = parts.stream()
                .filter(part -> !part.adds())
                .map(Production::name)
                .toList();
        Term.Name first = parts.get(0).name();
        if (whole.isEmpty() && notation == Notation.ABNF && !unreadKeys.contains(key(first.text()))) {
            faults.add(
                    Code.UNDEFINED_NAME,
                    first.place(),
                    "=/ adds to a rule, but none is called " + Quoting.quote(first.text()) + "; define it with =");
        }
        for (Term.Name later : whole.subList(Math.min(1, whole.size()), whole.size())) {
            faults.add(
                    Code.DUPLICATE_NAME,
                    later.place(),
                    Quoting.quote(later.text()) + " is already defined "
                            + places.describe(whole.get(0).place(), later.place())
                            + (notation == Notation.ABNF
                                    ? " (case does not count); to add alternatives, write =/"
                                    : "; join the two, or rename one"));
        }
    }

    private Term rename(Term term, List<String> written, Set<String> unreadKeys) {
        if (!(term instanceof Term.Name name)) {
            return term.map(part -> rename(part, written, unreadKeys));
        }
        Optional<String> legal = Optional.ofNullable(legalByKey.get(key(name.text())))
                .or(() -> Stream.of(legal(name.text()), capitals(name.text()))
                        .filter(outside::contains)
                        .findFirst());
        if (legal.isPresent() || unreadKeys.contains(key(name.text()))) {
            return new Term.Name(legal.orElse(legal(name.text())), name.place());
        }
        String fix = spellings
                .nearest(name.text(), written)
                .map(near -> "did you mean " + Quoting.quote(near) + "?")
                .orElse("define it");
        String message = "no rule is called " + Quoting.quote(name.text()) + "; " + fix;
        return new Term.Gap(new Fault(Code.UNDEFINED_NAME, name.place(), message, List.of()));
    }
}
