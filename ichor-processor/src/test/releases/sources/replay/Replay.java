package replay;

import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import dev.ichor.runtime.Tree;
import dev.ichor.runtime.spi.AbstractParser;

/** Prints what a parser makes of some inputs. It leaves out what may improve: repairs, and the wording of errors. */
public final class Replay {
    private Replay() {}

    /** Takes the parser's class, and then the inputs. */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        AbstractParser parser = (AbstractParser) Class.forName(arguments[0]).getConstructor().newInstance();
        for (int i = 1; i < arguments.length; i++) {
            Source source = Source.of("input", arguments[i]);
            System.out.println("matches " + parser.matches(source));
            try {
                System.out.println(parser.parse(source));
                System.out.println(spelled(parser.tokenize(source)));
                System.out.println(parser.getClass().getMethod("run", Source.class).invoke(parser, source));
            } catch (ParseException e) {
                System.out.println(describe(e.error()));
                Tree tree = parser.recover(source);
                System.out.println(describe(tree.errors().get(0)));
                System.out.println(spelled(tree.tokens()));
            }
        }
    }

    public static String describe(ParseError error) {
        return error.kind() + " " + error.span().line() + ":" + error.span().column() + " " + error.expected();
    }

    private static String spelled(Tokens tokens) {
        StringBuilder text = new StringBuilder();
        for (Token token : tokens) {
            token.leadingTrivia().forEach(trivia -> text.append(trivia.text()));
            text.append(token.text());
        }
        tokens.trailingTrivia().forEach(trivia -> text.append(trivia.text()));
        return text.toString();
    }
}
