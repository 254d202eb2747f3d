package demo;

import dev.ichor.annotations.Grammar;

@Grammar(file = "letter.aether")
public interface Letter {
  /** Prints what the parser expects, which shows the files that it was generated from. */
  static void main(String[] args) {
    System.out.println(new LetterParser().expectedAt("", 0));
  }
}
