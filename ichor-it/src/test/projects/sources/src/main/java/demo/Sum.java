package demo;

import dev.ichor.annotations.Engine;
import dev.ichor.annotations.Grammar;

@Grammar(file = "sum.aether", engine = Engine.LR)
public interface Sum {
  int sum();

  int numberToken();
}
