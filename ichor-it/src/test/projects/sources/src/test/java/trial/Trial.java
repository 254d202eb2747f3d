package trial;

import dev.ichor.annotations.Grammar;

@Grammar(file = "trial.aether")
interface Trial {
  static void main(String[] args) {
    System.out.println(new TrialParser().expectedAt("", 0));
  }
}
