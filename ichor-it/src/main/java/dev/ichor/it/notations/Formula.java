package dev.ichor.it.notations;

import dev.ichor.annotations.Grammar;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Counts the atoms of a chemical formula, whose grammar is in BNF. */
@Grammar(file = "formula.bnf")
public interface Formula {
    Map<String, BigInteger> formula();

    Map<String, BigInteger> part();

    Map<String, BigInteger> group();

    /** Returns the number of atoms of each element, or throws a {@link dev.ichor.runtime.ParseException}. */
    static Map<String, BigInteger> atoms(CharSequence text) {
        return new FormulaParser().run(text, new FormulaActions() {
            @Override
            public Map<String, BigInteger> formula(
                    Map<String, BigInteger> part, Optional<Map<String, BigInteger>> formula) {
                Map<String, BigInteger> sum = new TreeMap<>(part);
                formula.orElse(Map.of()).forEach((element, atoms) -> sum.merge(element, atoms, BigInteger::add));
                return sum;
            }

            @Override
            public Map<String, BigInteger> part(Map<String, BigInteger> group, Optional<String> count) {
                BigInteger times = count.map(BigInteger::new).orElse(BigInteger.ONE);
                Map<String, BigInteger> product = new TreeMap<>(group);
                product.replaceAll((element, atoms) -> atoms.multiply(times));
                return product;
            }

            @Override
            public Map<String, BigInteger> groupElement(String element) {
                return Map.of(element, BigInteger.ONE);
            }
        });
    }
}
