package dev.ichor.bench;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.ichor.it.json.JsonPegParser;
import dev.ichor.it.json.JsonValues;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Map;
import java.util.stream.Stream;

/** Readers of a stream of JSON objects. Each gives the number of their members, so that no value is unused. */
final class JsonLines {
    private JsonLines() {}

    static final class Ichor implements Contender {
        @Override
        public Object parse(String text) {
            return read(new StringReader(text));
        }

        static long read(Reader reader) {
            try (Stream<Object> values = new JsonPegParser().runStream(reader, new JsonValues())) {
                return values.mapToLong(JsonLines::members).sum();
            }
        }
    }

    static final class Jackson implements Contender {
        private final ObjectReader objects = new ObjectMapper().readerFor(Object.class);

        @Override
        public Object parse(String text) throws IOException {
            long members = 0;
            try (MappingIterator<Object> values = objects.readValues(new StringReader(text))) {
                while (values.hasNextValue()) {
                    members += members(values.nextValue());
                }
            }
            return members;
        }
    }

    private static long members(Object value) {
        return ((Map<?, ?>) value).size();
    }

    /** Reads the document {@code lines} so many times over, as one stream, and returns the members. */
    static long readRepeated(int times) {
        String text = Documents.named("lines");
        return Ichor.read(new Reader() {
            private long at;

            @Override
            public int read(char[] buffer, int offset, int length) {
                int start = (int) (at % text.length());
                int count = Math.min(length, text.length() - start);
                if (at == (long) times * text.length()) {
                    return -1;
                }
                text.getChars(start, start + count, buffer, offset);
                at += count;
                return count;
            }

            @Override
            public void close() {}
        });
    }
}
