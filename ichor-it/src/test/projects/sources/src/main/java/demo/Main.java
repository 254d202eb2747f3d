package demo;

import dev.ichor.runtime.Token;

/** Prints what each parser expects, which shows the grammar that it was generated from, and then a value. */
public final class Main implements SumActions {
  private Main() {}

  @Override
  public int numberToken(Token token) {
    return Integer.parseInt(token.text());
  }

  @Override
  public int add(int left, int right) {
    return left + right;
  }

  public static void main(String[] args) {
    System.out.println(new GreetingParser().expectedAt("", 0) + " " + new SumParser().expectedAt("1", 1));
    System.out.println(new SumParser().run("42", new Main()));
  }
}
