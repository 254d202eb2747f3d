package dev.ichor.processor.lsp.protocol;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;

/** Gathers the semantic tokens of a document, in order. */
public final class Highlights {
    /** The protocol's types of token that the servers use. */
    public enum Type {
        COMMENT("comment"),
        KEYWORD("keyword"),
        STRING("string"),
        NUMBER("number"),
        OPERATOR("operator"),
        REGEXP("regexp"),
        FUNCTION("function"),
        TYPE("type"),
        NAMESPACE("namespace"),
        PARAMETER("parameter"),
        PROPERTY("property"),
        ENUM_MEMBER("enumMember");

        private final String id;

        Type(String id) {
            this.id = id;
        }
    }

    private static final List<Type> LEGEND = List.of(Type.values());

    private final Document document;
    private final List<Integer> data = new ArrayList<>();
    private int lastLine;
    private int lastColumn;

    public Highlights(Document document) {
        this.document = document;
    }

    public static SemanticTokensWithRegistrationOptions capability() {
        List<String> types = LEGEND.stream().map(type -> type.id).toList();
        return new SemanticTokensWithRegistrationOptions(new SemanticTokensLegend(types, List.of()), true);
    }

    /** Adds a token for each line of a stretch, as few editors take one of several lines. */
    public void add(Type type, int start, int end) {
        for (int line = document.line(start), last = document.line(end); line <= last; line++) {
            int from = Math.max(start, document.lineStart(line));
            int to = Math.min(end, document.lineEnd(line));
            if (from < to) {
                int column = from - document.lineStart(line);
                int step = line == lastLine ? column - lastColumn : column;
                Collections.addAll(data, line - lastLine, step, to - from, LEGEND.indexOf(type), 0);
                lastLine = line;
                lastColumn = column;
            }
        }
    }

    public SemanticTokens build() {
        return new SemanticTokens(data);
    }
}
