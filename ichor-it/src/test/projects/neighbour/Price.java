import dev.ichor.annotations.Grammar;

@FunctionalInterface
@Grammar("CENTS := [0-9]+  price := CENTS 'c'")
interface Price {
  Money price();

  static void main(String[] args) {
    PriceActions actions = new PriceActions() {
      @Override
      public Money price(String cents) {
        return new Money(Integer.parseInt(cents));
      }
    };
    System.out.println(new PriceParser().run("250c", actions));
  }
}
