package dev.ichor.processor.resolve;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.diag.GrammarLimit;
import dev.ichor.processor.diag.Place;
import dev.ichor.processor.diag.Spellings;
import dev.ichor.processor.grammar.Mode;
import dev.ichor.processor.grammar.Mode.Entry;
import dev.ichor.processor.grammar.Modes;
import dev.ichor.processor.grammar.Pattern;
import dev.ichor.processor.grammar.TokenDef;
import dev.ichor.processor.grammar.facts.Components;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import dev.ichor.processor.notation.syntax.Term.Name;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Turns the pragmas about modes into a list of tokens for each mode. */
final class ModeResolver {
    private final Syntax syntax;
    private final Names names;
    private final Function<Term, List<Integer>> tokensOf;
    private final List<TokenDef> tokens;
    private final Faults faults;
    private final Spellings spellings = new Spellings();
    private final Map<String, Draft> drafts = new LinkedHashMap<>();

    /** What the pragmas with one name say. */
    private static final class Draft {
        final int id;
        final String name;
        final Map<Integer, Entry> own = new HashMap<>();
        final Map<Integer, Place> places = new HashMap<>();

        /** The modes that it includes, in the order of their last inclusions. */
        final Map<Integer, Place> included = new LinkedHashMap<>();

        final Map<Integer, Entry> all = new HashMap<>();
        Optional<Place> declared = Optional.empty();

        Draft(int id, String name) {
            this.id = id;
            this.name = name;
        }
    }

    ModeResolver(
            Syntax syntax, Names names, Function<Term, List<Integer>> tokensOf, List<TokenDef> tokens, Faults faults) {
        this.syntax = syntax;
        this.names = names;
        this.tokensOf = tokensOf;
        this.tokens = tokens;
        this.faults = faults;
    }

    Modes resolve(List<Integer> candidates, int kindCount, List<String> rememberedNames) {
        LineResolver lineResolver = new LineResolver(syntax, names, tokensOf, tokens, faults);
        Optional<Modes.Lines> lines = lineResolver.resolve();
        if (!declare(kindCount)) {
            return new Modes(Modes.none(candidates).all(), 0, lines, rememberedNames);
        }
        for (Syntax.Mode pragma : syntax.pragmas(Syntax.Mode.class)) {
            Draft mode = find(pragma.name()).orElseThrow();
            pragma.entries().forEach(entry -> add(entry, mode, lineResolver));
        }
        List<Draft> modes = List.copyOf(drafts.values());
        addUnlisted(modes, candidates, lines);
        include(modes);
        int start = Settings.single(syntax.pragmas(Syntax.StartMode.class), "@start_mode", names)
                .flatMap(pragma -> find(pragma.mode()))
                .map(mode -> mode.id)
                .orElse(0);
        if (!faults.hasErrors()) {
            reportUnused(modes, start);
        }
        return new Modes(modes.stream().map(mode -> finish(mode, candidates)).toList(), start, lines, rememberedNames);
    }

    /** Returns false if there are too many. */
    private boolean declare(int kindCount) {
        drafts.put(Modes.MAIN, new Draft(0, Modes.MAIN));
        for (Syntax.Mode pragma : syntax.pragmas(Syntax.Mode.class)) {
            Name name = pragma.name();
            Draft mode = drafts.computeIfAbsent(name.text(), text -> new Draft(drafts.size(), text));
            mode.declared = mode.declared.or(() -> Optional.of(name.place()));
            if (drafts.size() > GrammarLimit.MODES.most()) {
                faults.add(GrammarLimit.MODES.exceededAt(name.place()));
                return false;
            } else if ((long) drafts.size() * kindCount > GrammarLimit.MODE_CELLS.most()) {
                faults.add(GrammarLimit.MODE_CELLS.exceededAt(name.place()));
                return false;
            }
        }
        return true;
    }

    /** The mode of this name, or nothing after a fault. */
    private Optional<Draft> find(Name name) {
        Draft mode = drafts.get(name.text());
        if (mode == null && !syntax.unread().contains("@mode")) {
            String fix = spellings
                    .nearest(name.text(), drafts.keySet())
                    .map(near -> "did you mean " + Quoting.quote(near) + "?")
                    .orElse("define it, as in @mode " + name.text() + " { TOKEN, 'end' @pop }");
            faults.add(
                    Code.UNDEFINED_NAME, name.place(), "no mode is called " + Quoting.quote(name.text()) + "; " + fix);
        }
        return Optional.ofNullable(mode);
    }

    private void add(Syntax.ModeEntry entry, Draft mode, LineResolver lines) {
        Place place = entry.item().place();
        if (entry.included().isPresent()) {
            find(entry.included().get()).ifPresent(other -> {
                mode.included.remove(other.id);
                mode.included.put(other.id, place);
            });
            return;
        }
        int token = lines.scanned(entry.item());
        Optional<Mode.Move> move = entry.move()
                .map(written -> new Mode.Move(
                        written.direction(),
                        written.mode()
                                .flatMap(this::find)
                                .map(target -> target.id)
                                .orElse(0)));
        if (token == Terminals.INVALID) {
            return;
        }
        Place other = mode.places.putIfAbsent(token, place);
        if (other == null) {
            mode.own.put(token, new Entry(entry.skipped(), move));
        } else {
            names.duplicate(
                    place,
                    Term.spelling(entry.item()) + " is already in the mode " + mode.name,
                    other,
                    "keep one entry");
        }
    }

    /** The first mode also has the trivia, the line end, and all that no other mode lists. */
    private void addUnlisted(List<Draft> modes, List<Integer> candidates, Optional<Modes.Lines> lines) {
        BitSet elsewhere = new BitSet();
        modes.stream().skip(1).forEach(mode -> mode.own.keySet().forEach(elsewhere::set));
        lines.ifPresent(own -> elsewhere.clear(own.end()));
        for (int token : candidates) {
            if (!elsewhere.get(token) || tokens.get(token).skipped()) {
                modes.get(0).own.putIfAbsent(token, Entry.PLAIN);
            }
        }
    }

    private void include(List<Draft> modes) {
        List<List<Integer>> edges =
                modes.stream().map(mode -> List.copyOf(mode.included.keySet())).toList();
        for (List<Integer> group : Components.of(edges)) {
            Draft first = modes.get(Collections.min(group));
            first.included.entrySet().stream()
                    .filter(inclusion -> group.contains(inclusion.getKey()))
                    .findFirst()
                    .ifPresent(inclusion -> reportCycle(first, modes.get(inclusion.getKey()), inclusion.getValue()));
            for (int id : group) {
                Draft mode = modes.get(id);
                // The first to give a token an entry wins.
                mode.all.putAll(mode.own);
                List<Integer> lastFirst = new ArrayList<>(edges.get(id));
                Collections.reverse(lastFirst);
                lastFirst.stream()
                        .filter(other -> other != id)
                        .forEach(other -> modes.get(other).all.forEach(mode.all::putIfAbsent));
            }
        }
    }

    private void reportCycle(Draft mode, Draft through, Place place) {
        faults.add(
                Code.CYCLE,
                place,
                "the mode " + mode.name + " includes itself"
                        + (through.id == mode.id ? "" : ", through " + through.name)
                        + "; move the tokens that they share to a mode of their own, and include that");
    }

    private void reportUnused(List<Draft> modes, int start) {
        BitSet reached = new BitSet();
        Deque<Integer> work = new ArrayDeque<>(List.of(start));
        // The dependencies of a token hook start in the first mode.
        if (tokens.stream().anyMatch(token -> token.body().orElse(null) instanceof Pattern.Native)) {
            work.add(0);
        }
        while (!work.isEmpty()) {
            Draft mode = modes.get(work.remove());
            if (!reached.get(mode.id)) {
                reached.set(mode.id);
                work.addAll(mode.included.keySet());
                mode.own.values().stream()
                        .flatMap(entry -> entry.move().stream())
                        .filter(move -> move.direction() != Mode.Direction.POP)
                        .forEach(move -> work.add(move.mode()));
            }
        }
        for (Draft mode : modes) {
            mode.declared
                    .filter(place -> !reached.get(mode.id))
                    .ifPresent(place -> faults.add(
                            Code.UNUSED,
                            place,
                            "nothing enters or includes the mode " + mode.name + "; give a token @push(" + mode.name
                                    + "), or remove the mode"));
        }
    }

    private static Mode finish(Draft mode, List<Integer> candidates) {
        Map<Integer, Entry> entries = mode.all.entrySet().stream()
                .filter(entry -> !entry.getValue().equals(Entry.PLAIN))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a, TreeMap::new));
        return new Mode(
                mode.name,
                candidates.stream().filter(mode.all::containsKey).toList(),
                Collections.unmodifiableMap(entries));
    }
}
