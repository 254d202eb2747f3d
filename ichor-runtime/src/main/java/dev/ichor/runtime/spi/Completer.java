package dev.ichor.runtime.spi;

import dev.ichor.runtime.Completions;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import dev.ichor.runtime.text.Quoting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What may be written at an offset. It repairs the text before the word at that offset, and asks the engine for the
 * next token. A candidate asks the engine where it would lie only when it is asked itself.
 */
final class Completer implements Completions {
    /** Stands for the text after the offset. A token that takes in both of its words is a string or a comment. */
    private static final String TYPED_NEXT = "x x";

    /** The most empty tokens in a row that candidates are looked for after. */
    private static final int MOST_EMPTY = 200;

    private final AbstractParser parser;
    private final Schema schema;
    private final RepairedText repaired;
    private final Map<String, Offer> offers = new TreeMap<>();
    private final List<Candidate> candidates;
    private final Span replaced;

    /** Where a candidate starts. */
    private final int start;

    static Completions of(AbstractParser parser, Source source, int offset, Limits limits) {
        return new Completer(parser, source, offset, limits);
    }

    private Completer(AbstractParser parser, Source source, int offset, Limits limits) {
        String text = source.text();
        Objects.checkFromToIndex(0, offset, text.length());
        this.parser = parser;
        schema = parser.schema();
        Budget budget = new Budget(source, limits);
        budget.checkInterrupt(0);
        int word = offset;
        while (word > 0 && TextLines.isWordPart(text.codePointBefore(word))) {
            word = text.offsetByCodePoints(word, -1);
        }
        Source typed = Source.of(source.name(), text.substring(0, offset) + TYPED_NEXT);
        repaired = new RepairedText(parser, typed, budget, Math.max(word, Lines.textStart(typed.text())));
        Prefix before = new Recovery(repaired).read(false);
        before.engine.hurry(false);
        Lexeme next = before.next.solid();
        boolean inside = next.start < offset && next.end == typed.text().length();
        start = Math.min(offset, inside ? word : next.start);
        int end = start == offset ? offset : wordEnd(source, offset, inside ? null : next, budget);
        replaced = SpanView.of(new Lines(source), start, end);
        if (!inside) {
            offerAll(before, start < offset);
        }
        candidates = List.copyOf(offers.values());
    }

    /** The end of a word that goes on at an offset. The grammar may allow more in it than letters and digits. */
    private int wordEnd(Source source, int offset, @Nullable Lexeme word, Budget budget) {
        String text = source.text();
        int end = offset;
        while (end < text.length() && TextLines.isWordPart(text.codePointAt(end))) {
            end = text.offsetByCodePoints(end, 1);
        }
        if (word == null || end == text.length()) {
            return end;
        }
        Lexeme whole = new Relexer(parser, source, budget, text.length())
                .at(word.from, word.before, 0)
                .solid();
        boolean isWord = whole.start == start
                && text.substring(start, whole.end).chars().noneMatch(c -> c <= ' ' || TextLines.isQuote((char) c));
        return isWord ? Math.max(end, whole.end) : end;
    }

    /** Offers what may follow a prefix. Once a word is begun, the indentation of its line counts. */
    private void offerAll(Prefix before, boolean begun) {
        Prefix indented = before;
        for (Lexeme token = before.next.following; indented != null && token != null && token.isLayout(); ) {
            indented = token.kind == Schema.INVALID ? null : repaired.insert(indented, token.kind);
            token = token.following;
        }
        if (begun && indented != null) {
            offer(indented);
        }
        if (offers.isEmpty()) {
            offerAfterEmptyTokens(before);
        }
    }

    private void offerAfterEmptyTokens(Prefix before) {
        List<Prefix> places = new ArrayList<>(List.of(before));
        for (int i = 0; i < Math.min(places.size(), MOST_EMPTY); i++) {
            BitSet empty = offer(places.get(i));
            for (int kind = empty.nextSetBit(0); kind >= 0; kind = empty.nextSetBit(kind + 1)) {
                // The lexer never gives two line ends in a row.
                boolean repeats = kind == repaired.relexer.lineEnd && (i > 0 || before.token.kind == kind);
                Prefix next = repeats ? null : repaired.insert(places.get(i), kind);
                if (next != null) {
                    places.add(next);
                }
            }
        }
    }

    /** Offers the tokens that may follow a prefix, but for those of lines and blocks, which it returns. */
    private BitSet offer(Prefix place) {
        BitSet kinds = repaired.candidates(place);
        BitSet own = (BitSet) kinds.clone();
        kinds.stream()
                .forEach(word -> Arrays.stream(schema.standIns[word])
                        .filter(standIn -> kinds.get(standIn) && !place.engine.takesAsItself(standIn, word))
                        .forEach(own::clear));
        BitSet empty = new BitSet();
        for (int kind = own.nextSetBit(Schema.INVALID + 1); kind >= 0; kind = own.nextSetBit(kind + 1)) {
            if (repaired.relexer.isLayout(kind)) {
                empty.set(kind);
            } else if (feed(place, kind) != null) {
                Offer offer = new Offer(kind);
                offers.computeIfAbsent(offer.kind(), name -> offer).places.add(place);
            }
        }
        return empty;
    }

    /** Feeds a token that really stands at the start, so that tests of layout and spacing see it there. */
    private @Nullable Recognizer feed(Prefix place, int kind) {
        put(place, kind);
        return place.engine.feed(kind);
    }

    private void put(Prefix place, int kind) {
        repaired.showNext(place, kind);
        repaired.output.putAt(place.size, kind, start, start + 1);
    }

    /** Adds what a token would lie in. The engine and the store serve all candidates, so one asks at a time. */
    private synchronized void locate(Prefix place, int kind, Enclosures into) {
        put(place, kind);
        Recognizer after = place.engine.locate(kind, into) ? null : feed(place, kind);
        if (after == null) {
            return;
        }
        TokenStore tokens = repaired.output;
        int position = place.size + 1;
        for (int closer : after.completion(1 << 20)) {
            tokens.insertAt(position++, closer);
        }
        tokens.endAt(position);
        NodeStore nodes = new NodeStore(tokens);
        nodes.setRoot(parser.match(nodes));
        if (nodes.root() != NodeStore.NO_MATCH) {
            into.addPath(TreeView.of(nodes).root(), place.size);
        }
    }

    @Override
    public Span replaced() {
        return replaced;
    }

    @Override
    public List<Candidate> candidates() {
        return candidates;
    }

    @Override
    public String toString() {
        return candidates.toString();
    }

    private final class Offer implements Candidate {
        private final int kind;

        /** The prefixes that it may follow. They differ only in empty tokens. */
        private final List<Prefix> places = new ArrayList<>();

        private @Nullable Enclosures enclosures;

        Offer(int kind) {
            this.kind = kind;
        }

        @Override
        public String kind() {
            return schema.kindNames[kind];
        }

        @Override
        public Optional<String> literal() {
            String shown = schema.shownKinds[kind];
            return shown.charAt(0) == '"' ? Optional.of(Quoting.unquote(shown)) : Optional.empty();
        }

        @Override
        public boolean within(String rule) {
            Enclosures.checkName(schema, rule, null);
            return enclosures().has(rule);
        }

        @Override
        public boolean within(String rule, String capture) {
            Enclosures.checkName(schema, rule, Objects.requireNonNull(capture, "capture"));
            return enclosures().has(rule, capture);
        }

        private synchronized Enclosures enclosures() {
            if (enclosures == null) {
                Enclosures found = new Enclosures(schema);
                places.forEach(place -> locate(place, kind, found));
                enclosures = found;
            }
            return enclosures;
        }

        @Override
        public String toString() {
            return kind();
        }
    }
}
