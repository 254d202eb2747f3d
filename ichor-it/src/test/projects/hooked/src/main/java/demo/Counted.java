package demo;

import dev.ichor.annotations.Lazy;
import dev.ichor.annotations.Located;

interface Counted {
  @Located
  @Lazy
  String word();
}
