package dev.ichor.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ichor.runtime.spi.Errors;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class ParseExceptionTest {
    private static byte[] written(ParseException exception) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(exception);
        }
        return bytes.toByteArray();
    }

    private static ParseException read(byte[] bytes) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return (ParseException) in.readObject();
        }
    }

    private static List<Object> facts(ParseError error) {
        Span span = error.span();
        return List.of(
                error.kind(),
                error.message(),
                error.expected(),
                error.toString(),
                span.toString(),
                List.of(span.start(), span.end(), span.line(), span.column(), span.endLine(), span.endColumn()));
    }

    @Test
    void theErrorSurvivesSerialisation() throws Exception {
        Source source = Source.of("a.txt", "one\r\ntwo");
        ParseException thrown = Errors.limit(source, 6, "too much");
        ParseError error = read(written(read(written(thrown)))).error();
        assertThat(facts(error)).isEqualTo(facts(thrown.error()));
        assertThat(error.span().source()).isEqualTo(source);
    }

    @Test
    void aLongInputStaysBehind() throws Exception {
        ParseException thrown = Errors.limit(Source.of("a.txt", "line\n".repeat(100_000)), 400_002, "too much");
        byte[] bytes = written(thrown);
        assertThat(bytes.length).isLessThan(50_000);
        assertThat(facts(read(bytes).error())).isEqualTo(facts(thrown.error()));
    }
}
