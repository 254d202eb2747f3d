package dev.ichor.bench;

import dev.ichor.bench.antlr.AntlrJsonLexer;
import dev.ichor.bench.antlr.AntlrJsonTree;
import dev.ichor.it.json.JsonStrings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;

/** ANTLR with a parse tree, which like Ichor keeps code out of the grammar. */
final class AntlrTree implements Contender {
    @Override
    public Object parse(String text) {
        AntlrJsonTree parser =
                new AntlrJsonTree(new CommonTokenStream(new AntlrJsonLexer(CharStreams.fromString(text))));
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        parser.setErrorHandler(new BailErrorStrategy());
        return value(parser.document().value());
    }

    private static Object value(AntlrJsonTree.ValueContext value) {
        if (value.getChild(0) instanceof AntlrJsonTree.ObjectContext object) {
            Map<String, Object> map = new LinkedHashMap<>();
            for (AntlrJsonTree.MemberContext member : object.member()) {
                map.put(JsonStrings.unquote(member.start.getText()), value(member.value()));
            }
            return map;
        }
        if (value.getChild(0) instanceof AntlrJsonTree.ArrayContext array) {
            List<Object> list = new ArrayList<>();
            for (AntlrJsonTree.ValueContext item : array.value()) {
                list.add(value(item));
            }
            return list;
        }
        Token token = value.start;
        String text = token.getText();
        return switch (token.getType()) {
            case AntlrJsonTree.STRING -> JsonStrings.unquote(text);
            case AntlrJsonTree.NUMBER -> Double.parseDouble(text);
            default -> text.equals("null") ? null : Boolean.valueOf(text);
        };
    }
}
