package reach;

import dev.ichor.runtime.text.Quoting;
import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Grammar;
import dev.ichor.annotations.Lazy;
import dev.ichor.runtime.ActionException;
import dev.ichor.runtime.Deferred;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.Match;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.NodeBuilder;
import dev.ichor.runtime.ParseError;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.RuleMatcher;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.TextMatcher;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import dev.ichor.runtime.spi.Errors;
import dev.ichor.runtime.spi.Lexer;
import dev.ichor.runtime.spi.PegParser;
import dev.ichor.runtime.spi.Schema;
import dev.ichor.runtime.spi.TokenStore;
import dev.ichor.runtime.spi.Tracer;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import replay.Replay;

/** Uses the members of {@code spi} that the conformance cases and the other programs leave out. */
public final class Main {
    @Grammar("""
        @skip SPACE, COMMENT
        COMMENT := '/*' (!'*/' .)* '*/'
        KEY     := [a-z]+ ':'
        WORD    := [a-z]+
        ARROW   := ('->' | '=>' | '-->' | '==>' | '<--' | '<==' | '<->' | '<-' | '<=') [0-9]*
        document := @indent(block)
        block    := (@samecol entry)+ #mapping | !(WORD ARROW) WORD #scalar | WORD ARROW{1,3} #arrows
        entry    := KEY @indent(block)
        """)
    interface Layout {}

    @Grammar("""
        WORD := [a-z]+
        line := (word '.')+
        word := WORD ~'!' #shout | WORD #say
        """)
    interface Glued {}

    @Grammar("""
        @skip SPACE, NL
        SPACE := ' '+
        NL    := '\\n'
        WORD  := [a-z]+
        line := first:WORD (!NL rest:WORD)* (&NL last:WORD)?
        """)
    interface Lines {}

    @Grammar("""
        NAME   := [a-z]+
        STRING := @native("Main", "string", expr) @hint(builds: (template))
        expr     := left:expr '+' right:expr #concat @left(1) | NAME #variable | STRING
        template := (parts:. | parts:expr)*
        """)
    interface Template {
        String expr();

        String template();
    }

    @Grammar("""
        NAME := [a-z]+
        top  := value:pair
        pair := @native("Main", "pair", item) @hint(builds: (both))
        both := '<' '>' | first:item rest=item+
        item := NAME
        """)
    interface Built {
        Object pair();
    }

    @Grammar("""
        NUMBER := [0-9]+
        expr := '(' inner:expr ')' #group | 'later' inner:expr #later | hole | NUMBER
        hole := '?' | '!' NUMBER NUMBER
        """)
    interface Deep {
        int expr();

        @Lazy
        int later();

        @Lazy
        int hole();

        int numberToken();
    }

    @Grammar("""
        NAME := [a-z]+
        list := '[' items=list* ']' #nest | NAME #leaf
        """)
    interface Nest {}

    @Grammar("""
        OPEN  := '('
        CLOSE := ')'
        NAME  := [a-z]+
        group := OPEN (name | group) CLOSE | name
        name  := word:NAME rest:(!CLOSE .)*
        """)
    interface Wrapped {}

    @Grammar(engine = Engine.LR, value = "s := '(' inner:s ')' #nest | 'x' #leaf")
    interface Table {}

    @Grammar(engine = Engine.GLR, value = "s := left:s right:s #pair | 'x' #leaf")
    interface Forking {}

    static Node string(String text, int offset, TextMatcher expr, NodeBuilder template) {
        if (text.charAt(offset) != '"') {
            return null;
        }
        int open = text.indexOf('{', offset);
        Node inner = expr.match(open + 1);
        return template.node(offset, inner.span().end() + 2)
                .capture("parts", template.text(offset + 1, open))
                .capture("parts", inner)
                .build();
    }

    static Match pair(Tokens tokens, int pos, RuleMatcher item, NodeBuilder both) {
        Node first = item.match(pos);
        Node second = first == null ? null : item.match(first.to());
        return second == null
                ? first
                : both.node(pos, second.to()).capture("first", first).capture("rest", second).build();
    }

    public static void main(String[] args) {
        for (String text : new String[] {"a:\n  b: x /* c */\n  c: y -->1 <= \nd: z", "a:\nb", "a: x /* open"}) {
            show(() -> new LayoutParser().run(text));
        }
        show(() -> new LayoutParser().recover("a:\n  b: x y\nc: z").errors().isEmpty());
        for (String text : new String[] {"a! . b.", "a ! ."}) {
            show(() -> new GluedParser().run(text));
        }
        show(() -> new LinesParser().run("a b\nc"));
        show(() -> new TemplateParser().run("a + \"x{b + c}\"", new TemplateActions() {
            @Override
            public String concat(String left, String right) {
                return left + right;
            }

            @Override
            public String variable(String name) {
                return name;
            }

            @Override
            public String template(List<String> parts) {
                return parts.toString();
            }
        }));
        show(() -> new BuiltParser().parse("a b"));
        show(() -> new BuiltParser().run("a b"));
        show(() -> new WrappedParser().run("((a b))"));
        show(() -> new WrappedParser().run("a b"));
        deep();
        records();
        tools();
    }

    private static void deep() {
        DeepActions actions = new DeepActions() {
            @Override
            public int group(int inner) {
                if (inner == 7) {
                    throw new ActionException("seven");
                }
                return inner + 10;
            }

            @Override
            public int later(Deferred<Integer> inner) {
                return -inner.eval();
            }

            @Override
            public int hole(Optional<Deferred<String>> text, List<Deferred<Integer>> number) {
                return text.orElseThrow().eval().length();
            }

            @Override
            public int numberToken(Token token) {
                if (token.length() > 3) {
                    throw new ActionException("long");
                }
                return Integer.parseInt(token.text());
            }
        };
        for (int depth : new int[] {1, 62, 63, 64, 65, 3000}) {
            for (String core : new String[] {"1", "later (?)", "7", "12345"}) {
                show(() -> new DeepParser().run("(".repeat(depth) + core + ")".repeat(depth), actions));
            }
        }
        DeepParser parser = new DeepParser();
        show(() -> parser.evaluate(parser.parse("(2)"), actions));
        show(() -> parser.runSequence("1 (2) ?", actions));
        parser.parseSequence(Source.of("input", "1 (2)"), System.out::println);
        show(() -> parser.expectedAt(Source.of("input", "(1"), 2));
        show(() -> parser.withLimits(Limits.defaults().withMaxDepth(3)).parse("((((1))))"));
    }

    private static void records() {
        NestAst.List_ list = new NestParser().run("[a [b] c]");
        System.out.println(list.equals(new NestParser().run("[a [b] c]")));
        System.out.println(list.hashCode() == new NestParser().run("[a [b] c]").hashCode());
        new NestWalker() {
            @Override
            public void exit(NestAst.Leaf leaf) {
                System.out.println(leaf);
            }
        }.walk(list);
    }

    /** What only the command line of this release called. */
    private static void tools() {
        Tracer tracer = new Tracer() {
            @Override
            public void enter(int rule, int token) {}

            @Override
            public void exit(int rule, int alternative, int from, int to) {}

            @Override
            public void token(int token) {
                System.out.println("token " + token);
            }
        };
        Source source = Source.of("input", "x");
        new NestParser().trace(source, tracer);
        new TableParser().trace(source, tracer);
        new ForkingParser().trace(source, tracer);
        try {
            new Sizer().tokenize(source);
        } catch (UnsupportedOperationException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(Replay.describe(Errors.limit(source, 0, "too much").error()));
        System.out.println(Errors.excerpt(Errors.spanAt(source, 0)));
        System.out.println(Quoting.quote("\"") + Quoting.printable("\u0007"));
    }

    /** Only a parser is given a store. */
    private static final class Sizer extends PegParser {
        Sizer() {
            super(FORMAT, VERSION, 0, Limits.defaults());
        }

        @Override
        protected Lexer lexer(TokenStore tokens) {
            throw new UnsupportedOperationException("empty: " + (tokens.size() <= 0));
        }

        @Override
        protected Schema schema() {
            return new NestParser().schema();
        }

        @Override
        protected int[] program() {
            return new int[0];
        }

        @Override
        public Sizer withLimits(Limits limits) {
            return this;
        }
    }

    private static void show(Supplier<Object> result) {
        try {
            System.out.println(result.get());
        } catch (ParseException e) {
            ParseError error = e.error();
            System.out.println(error.kind() == ParseError.Kind.LIMIT ? "LIMIT" : error.kind() + " at " + error.span().start());
        }
    }
}
