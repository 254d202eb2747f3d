package demo;

import dev.ichor.annotations.Grammar;

@Grammar("""
    PIECE := @native("Scan", "piece")
    word := PIECE+
    """)
interface Words extends Counted {
  static void main(String[] args) {
    System.out.println(new WordsParser().run("abc", (span, pieces) -> {
      pieces.get(0).eval();
      return span.line() + ":" + span.column() + " " + pieces.size();
    }));
  }
}
