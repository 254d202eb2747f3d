package dev.ichor.processor.diagram;

import dev.ichor.processor.diagram.Boxes.Style;
import dev.ichor.processor.grammar.Count;
import dev.ichor.processor.notation.syntax.Syntax;
import dev.ichor.processor.notation.syntax.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses the track for each term. The room is the width that a track should keep within. */
final class Railroad {
    private static final int PAGE_WIDTH = 840;
    private static final int LEAST_ROOM = 240;
    private static final int FRAME = 16;

    /** From this many single boxes in a row, a choice shows them side by side. */
    private static final int MANY = 9;

    /** An option of a choice, and whether it is one bare box. */
    private record Option(Track track, boolean isBox) {}

    private Railroad() {}

    static Track of(Syntax.Definition definition) {
        int room = definition.branches().size() == 1 ? PAGE_WIDTH : within(PAGE_WIDTH, Rails.SIDES);
        return choice(
                definition.branches().stream()
                        .map(branch -> option(branch, room))
                        .toList(),
                room);
    }

    static Track of(Term term) {
        return track(term, PAGE_WIDTH);
    }

    private static Option option(Syntax.Branch branch, int room) {
        List<String> remarks = Stream.concat(
                        branch.label().map(label -> "#" + label.text()).stream(),
                        branch.level().map(Railroad::level).stream())
                .toList();
        if (remarks.isEmpty()) {
            return new Option(track(branch.body(), room), isBox(branch.body()));
        }
        Track remark = Boxes.remark(String.join(" ", remarks));
        // It stays with the last item, and takes no room from the lines before.
        List<Term> items = branch.body() instanceof Term.Sequence sequence
                        && !sequence.items().isEmpty()
                ? sequence.items()
                : List.of(branch.body());
        List<Track> tracks = new ArrayList<>(items(items, room, remark.width() + FRAME));
        Track last = tracks.remove(tracks.size() - 1);
        tracks.add(Rails.sequence(List.of(last, remark), Integer.MAX_VALUE));
        return new Option(Rails.sequence(tracks, room), false);
    }

    /** The tracks of a sequence, the last of which leaves some room free. */
    private static List<Track> items(List<Term> written, int room, int free) {
        List<Term> items = withSeparatedLists(written);
        int inner = items.size() == 1 ? room : within(room, Rails.WRAP);
        return IntStream.range(0, items.size())
                .mapToObj(i -> track(items.get(i), i == items.size() - 1 ? within(inner, free) : inner))
                .toList();
    }

    private static String level(Syntax.Precedence level) {
        String word = level.associativity()
                .map(associativity -> switch (associativity) {
                    case LEFT -> "left";
                    case RIGHT -> "right";
                    case NONE -> "nonassoc";
                })
                .orElse("prec");
        return "@" + word + "(" + level.number() + ")";
    }

    private static Track track(Term term, int room) {
        if (term instanceof Term.Literal literal) {
            return Boxes.box(Style.LITERAL, literal.spelling());
        } else if (term instanceof Term.Chars chars) {
            return Boxes.box(Style.CHARACTERS, chars.spelling());
        } else if (term instanceof Term.Recall recall) {
            return Boxes.box(Style.CHARACTERS, "$" + recall.name());
        } else if (term instanceof Term.LineStart) {
            return Boxes.box(Style.CHARACTERS, "start of line");
        } else if (term instanceof Term.Any) {
            return Boxes.box(Style.CHARACTERS, "any");
        } else if (term instanceof Term.Name name) {
            return Boxes.link(name.isToken() ? Style.TOKEN : Style.RULE, name.text());
        } else if (term instanceof Term.Native hook) {
            return Boxes.captioned(
                    "hook",
                    Boxes.box(
                            Style.HOOK,
                            hook.call().className() + "." + hook.call().method()));
        } else if (term instanceof Term.End) {
            return Boxes.box(Style.CHARACTERS, "end of input");
        } else if (term instanceof Term.Predicate predicate) {
            return Boxes.captioned(
                    predicate.call().negated() ? "unless" : "only if", Boxes.box(Style.HOOK, predicate.method()));
        } else if (term instanceof Term.AnyBut set) {
            return Boxes.framed("any token but", track(Term.choice(set.parts(), set.place()), within(room, FRAME)));
        } else if (term instanceof Term.NonGreedy repeat) {
            return Boxes.framed("as few as possible", repeat(repeat.body(), repeat.count(), within(room, FRAME)));
        } else if (term instanceof Term.Regex regex) {
            return track(regex.body(), room);
        } else if (term instanceof Term.Sequence sequence) {
            return Rails.sequence(items(sequence.items(), room, 0), room);
        } else if (term instanceof Term.Choice choice) {
            int inner = within(room, Rails.SIDES);
            return choice(
                    choice.options().stream()
                            .map(each -> new Option(track(each, inner), isBox(each)))
                            .toList(),
                    inner);
        } else if (term instanceof Term.Repeat repeat) {
            return repeat(repeat.body(), repeat.count(), room);
        } else if (term instanceof Term.Separated list) {
            return separated(list, room);
        } else if (term instanceof Term.Capture capture && movesIn(capture)) {
            return track(movedIn(capture), room);
        }
        Term.Wrapper wrapper = (Term.Wrapper) term;
        Track body = track(wrapper.body(), within(room, FRAME));
        // A predicate keeps its frame even around one box, which would else look like something to match.
        return isBox(wrapper.body()) && !(term instanceof Term.Ahead)
                ? Boxes.captioned(caption(wrapper), body)
                : Boxes.framed(caption(wrapper), body);
    }

    /** Whether a name can stand on the item of a repetition, which spares a frame: {@code x=a*} is {@code (x:a)*}. */
    private static boolean movesIn(Term.Capture capture) {
        if (capture.body() instanceof Term.Repeat repeat) {
            return capture.each() || (repeat.count().equals(Count.OPTIONAL) && repeat.body() instanceof Term.Literal);
        }
        return capture.each() && capture.body() instanceof Term.Separated;
    }

    private static Term movedIn(Term.Capture capture) {
        UnaryOperator<Term> named = item -> new Term.Capture(capture.name(), true, item, capture.place());
        if (capture.body() instanceof Term.Separated list) {
            return new Term.Separated(named.apply(list.item()), list.separator(), list.mayBeEmpty(), list.place());
        }
        Term.Repeat repeat = (Term.Repeat) capture.body();
        return new Term.Repeat(named.apply(repeat.body()), repeat.count(), repeat.place());
    }

    private static String caption(Term.Wrapper wrapper) {
        if (wrapper instanceof Term.Capture capture) {
            return capture.name();
        } else if (wrapper instanceof Term.Ahead ahead) {
            return ahead.negated() ? "unless next" : "only if next";
        } else if (wrapper instanceof Term.Layout layout) {
            return layout.deeper() ? "indented" : "same column";
        } else if (wrapper instanceof Term.Longest) {
            return "longest";
        }
        return "adjacent";
    }

    private static Track choice(List<Option> options, int room) {
        List<Track> tracks = new ArrayList<>();
        for (int start = 0; start < options.size(); ) {
            int end = start + 1;
            while (end < options.size()
                    && options.get(start).isBox()
                    && options.get(end).isBox()) {
                end++;
            }
            List<Track> run =
                    options.subList(start, end).stream().map(Option::track).toList();
            tracks.addAll(
                    run.size() >= MANY ? List.of(Boxes.oneOf(run, run.size() < 2 * MANY ? LEAST_ROOM : room)) : run);
            start = end;
        }
        return Rails.choice(tracks);
    }

    private static Track repeat(Term body, Count count, int room) {
        if (count.max() == 0) {
            return Track.EMPTY;
        }
        int sides = (count.min() == 0 ? Rails.SIDES : 0) + (count.max() > 1 ? Rails.SIDES : 0);
        Track track = track(body, within(room, sides));
        if (count.max() > 1) {
            track = Rails.loop(track, times(count).map(Boxes::remark).orElse(Track.EMPTY));
        }
        return count.min() == 0 ? Rails.optional(track) : track;
    }

    private static Optional<String> times(Count count) {
        if (count.isLoop()) {
            return count.min() > 1 ? Optional.of(count.min() + " or more") : Optional.empty();
        }
        return Optional.of((count.min() == count.max() ? "" : count.min() + " to ") + count.max() + " times");
    }

    private static Track separated(Term.Separated list, int room) {
        int inner = within(room, Rails.SIDES * (list.mayBeEmpty() ? 2 : 1));
        Track separator = track(list.separator(), inner);
        // The way back is travelled from right to left, but a sequence on it is still drawn from left to right.
        Track back = holdsSequence(list.separator()) ? Boxes.framed("between items", separator) : separator;
        Track loop = Rails.loop(track(list.item(), inner), back);
        return list.mayBeEmpty() ? Rails.optional(loop) : loop;
    }

    /** Reads each {@code item (',' item)*} as {@code item ++ ','}, which takes half the space. */
    private static List<Term> withSeparatedLists(List<Term> items) {
        List<Term> result = new ArrayList<>();
        for (Term item : items) {
            int last = result.size() - 1;
            if (last >= 0
                    && item instanceof Term.Repeat repeat
                    && repeat.count().equals(Count.ANY)
                    && repeat.body() instanceof Term.Sequence pair
                    && pair.items().size() == 2
                    && !holdsSequence(pair.items().get(0))
                    && looksAlike(result.get(last), pair.items().get(1))) {
                result.set(
                        last, new Term.Separated(result.get(last), pair.items().get(0), false, item.place()));
            } else {
                result.add(item);
            }
        }
        return result;
    }

    private static boolean looksAlike(Term one, Term other) {
        if (one instanceof Term.Capture first && other instanceof Term.Capture second) {
            return first.name().equals(second.name()) && looksAlike(first.body(), second.body());
        }
        return one instanceof Term.Name first
                && other instanceof Term.Name second
                && first.text().equals(second.text());
    }

    private static boolean holdsSequence(Term term) {
        return term instanceof Term.Sequence || term.parts().stream().anyMatch(Railroad::holdsSequence);
    }

    private static boolean isBox(Term term) {
        return term instanceof Term.Literal
                || term instanceof Term.Name
                || term instanceof Term.Chars
                || term instanceof Term.Recall
                || term instanceof Term.LineStart
                || term instanceof Term.Any;
    }

    private static int within(int room, int taken) {
        return Math.max(LEAST_ROOM, room - taken);
    }
}
