package engines;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Grammar;
import dev.ichor.annotations.Located;
import dev.ichor.runtime.Limits;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Parser;
import dev.ichor.runtime.Token;
import dev.ichor.runtime.Tokens;
import dev.ichor.runtime.Tree;

/** One language on all three engines, through every kind of table and call that generated code shares with the runtime. */
public final class Main {
  static final String LANGUAGE = """
      @root block, expr
      @skip SPACE, COMMENT
      @keywords NAME { "if" -> IF, "else" -> ELSE, "let" -> LET }
      @soft NAME { "let" }
      @prefer_shift ELSE
      COMMENT := '/*' (COMMENT | !'*/' .)* '*/'
      NAME    := [\\p{L}]+ @refine("Main", "constant", CONSTANT)
      NUMBER  := @native("Main", "number")
      block := stmt*
      stmt  := 'if' test:expr yes:stmt ('else' no:stmt)?  #branch
             | 'let' names=NAME ++ ',' '=' expr ';'       #bind
      expr  := left:expr op:('+' | '-') right:expr  #sum   @left(1)
             | left:expr '^' right:expr             #power @right(2)
             | '(' expr ')' | NAME | CONSTANT | NUMBER
      """;

  @Grammar(engine = Engine.PEG, value = LANGUAGE)
  @Located
  interface Peg {}

  @Grammar(engine = Engine.LR, value = LANGUAGE)
  @Located
  interface Lr {}

  @Grammar(engine = Engine.GLR, value = LANGUAGE)
  @Located
  interface Glr {}

  @Grammar(engine = Engine.GLR, value = "s := left:s right:s #pair | 'x'")
  interface Ambiguous {}

  static int number(String text, int offset) {
    int end = offset;
    while (end < text.length() && Character.isDigit(text.charAt(end))) {
      end++;
    }
    return end > offset ? end : -1;
  }

  static String constant(Token token, Tokens preceding) {
    return token.text().equals("pi") ? "CONSTANT" : null;
  }

  public static void main(String[] args) {
    String text = "if a if pi /* /* b */ */ let x, let = 1 - 2 ^ 3 ^ y; else let z = (4);";
    show(new PegParser(), text, new PegParser().run(text), new PegParser.Expr().run("1 + a"));
    show(new LrParser(), text, new LrParser().run(text), new LrParser.Expr().run("1 + a"));
    show(new GlrParser(), text, new GlrParser().run(text), new GlrParser.Expr().run("1 + a"));
    System.out.println(new AmbiguousParser().parse("xxx"));
  }

  private static void show(Parser parser, String text, Object block, Object expr) {
    System.out.println(parser.parse(text));
    System.out.println(block);
    System.out.println(expr);
    System.out.println(parser.matches("let x = " + "(".repeat(5000) + "1" + ")".repeat(5000) + ";"));
    System.out.println(parser.expectedAt("let x = 1", 9));
    Tree broken = parser.recover("let x 1; let y = 2;");
    System.out.println(broken.errors().size() + " " + broken);
    try {
      parser.withLimits(Limits.defaults().withMaxLength(3)).parse(text);
    } catch (ParseException e) {
      System.out.println(e.error().kind());
    }
  }
}
