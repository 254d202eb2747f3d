package dev.ichor.it.calculator;

import dev.ichor.annotations.Grammar;
import dev.ichor.runtime.ActionException;
import dev.ichor.runtime.Token;

/** Evaluates arithmetic on doubles. */
public final class Calculator {
    @Grammar("""
      NUMBER := [0-9]+ ('.' [0-9]+)?
      expr := left:expr '+' right:expr     #add      @left(1)
            | left:expr '-' right:expr     #subtract @left(1)
            | left:expr '*' right:expr     #multiply @left(2)
            | left:expr '/' right:expr     #divide   @left(2)
            | '-' expr                     #negate   @prec(3)
            | base:expr '^' exponent:expr  #power    @right(4)
            | '(' expr ')'
            | NUMBER
      """)
    interface Calc {
        double expr();

        double numberToken();
    }

    private Calculator() {}

    /** Returns the value of an expression, or throws a {@link dev.ichor.runtime.ParseException}. */
    public static double evaluate(CharSequence expression) {
        return new CalcParser().run(expression, new Arithmetic());
    }

    private static final class Arithmetic implements CalcActions {
        @Override
        public double numberToken(Token token) {
            return Double.parseDouble(token.text());
        }

        @Override
        public double add(double left, double right) {
            return left + right;
        }

        @Override
        public double subtract(double left, double right) {
            return left - right;
        }

        @Override
        public double multiply(double left, double right) {
            return left * right;
        }

        @Override
        public double divide(double left, double right) {
            if (right == 0) {
                throw new ActionException("division by zero");
            }
            return left / right;
        }

        @Override
        public double negate(double expr) {
            return -expr;
        }

        @Override
        public double power(double base, double exponent) {
            return Math.pow(base, exponent);
        }
    }
}
