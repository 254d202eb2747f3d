package dev.ichor.processor.types.names;

import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** The Java spelling of a grammar's names. Users compile against these, so no result may ever change. */
public final class JavaNames {
    private static final Set<String> OBJECT_METHODS =
            words("clone equals finalize getClass hashCode notify notifyAll toString wait");

    // Listed, not looked up, so that every JDK generates the same names. Those of java.lang are the public ones of 17.
    private static final Set<String> RESERVED_TYPES = words("""
      List Map Set Optional
      AbstractMethodError Appendable ArithmeticException ArrayIndexOutOfBoundsException ArrayStoreException
      AssertionError AutoCloseable Boolean BootstrapMethodError Byte CharSequence Character Class ClassCastException
      ClassCircularityError ClassFormatError ClassLoader ClassNotFoundException ClassValue CloneNotSupportedException
      Cloneable Comparable Compiler Deprecated Double Enum EnumConstantNotPresentException Error Exception
      ExceptionInInitializerError Float FunctionalInterface IllegalAccessError IllegalAccessException
      IllegalArgumentException IllegalCallerException IllegalMonitorStateException IllegalStateException
      IllegalThreadStateException IncompatibleClassChangeError IndexOutOfBoundsException InheritableThreadLocal
      InstantiationError InstantiationException Integer InternalError InterruptedException Iterable
      LayerInstantiationException LinkageError Long Math Module ModuleLayer NegativeArraySizeException
      NoClassDefFoundError NoSuchFieldError NoSuchFieldException NoSuchMethodError NoSuchMethodException
      NullPointerException Number NumberFormatException Object OutOfMemoryError Override Package Process ProcessBuilder
      ProcessHandle Readable Record ReflectiveOperationException Runnable Runtime RuntimeException RuntimePermission
      SafeVarargs SecurityException SecurityManager Short StackOverflowError StackTraceElement StackWalker StrictMath
      String StringBuffer StringBuilder StringIndexOutOfBoundsException SuppressWarnings System Thread ThreadDeath
      ThreadGroup ThreadLocal Throwable TypeNotPresentException UnknownError UnsatisfiedLinkError
      UnsupportedClassVersionError UnsupportedOperationException VerifyError VirtualMachineError Void
      """);

    private JavaNames() {}

    /** The method or parameter of a rule, label or capture: {@code if_stmt} gives {@code ifStmt}, and {@code if} {@code if_}. */
    public static String member(String name) {
        return escapeMember(identifier(lowerCamel(name), "value"));
    }

    /** The type of a rule or label, or the nested parser of a root: {@code if-stmt} gives {@code IfStmt}. */
    public static String type(String name) {
        return escapeType(identifier(upperCamel(name), "Value"));
    }

    /** The action of a token: {@code STRING_LIT} gives {@code stringLitToken}. */
    public static String tokenMethod(String name) {
        String stem = lowerCamel(name);
        return stem.isEmpty() ? "token" : identifier(stem, "") + "Token";
    }

    /** Camel case, to be joined to a prefix: it may be a reserved word, or empty. Different names may give the same result. */
    public static String lowerCamel(String name) {
        String upper = upperCamel(name);
        return upper.isEmpty() ? upper : Character.toLowerCase(upper.charAt(0)) + upper.substring(1);
    }

    /** As {@link #lowerCamel}, with a capital first letter. */
    public static String upperCamel(String name) {
        String cased = isTokenName(name) ? name.toLowerCase(Locale.ROOT) : name;
        StringBuilder result = new StringBuilder();
        boolean startsWord = true;
        for (int i = 0; i < cased.length(); i++) {
            char c = cased.charAt(i);
            boolean inWord = Character.isLetterOrDigit(c);
            if (inWord) {
                result.append(startsWord ? Character.toUpperCase(c) : c);
            }
            startsWord = !inWord;
        }
        return result.toString();
    }

    /** The action that a value goes through on its way to a rule: {@code exprNumber}. */
    public static String conversionMethod(String rule, String capture) {
        return escapeMember(identifier(lowerCamel(rule), "value") + capture);
    }

    /** The record of such a value, or of a rule's unlabelled form: {@code ExprNumber}, {@code ExprOther}. */
    public static String caseType(String rule, String capture) {
        return escapeType(identifier(upperCamel(rule), "Value") + capture);
    }

    // Names such as _ and _1 are empty, or start with a digit, once their underscores are gone.
    private static String identifier(String stem, String otherwise) {
        return stem.isEmpty() ? otherwise : Character.isDigit(stem.charAt(0)) ? "_" + stem : stem;
    }

    private static boolean isTokenName(String name) {
        return name.chars().noneMatch(Character::isLowerCase);
    }

    private static String escapeMember(String name) {
        boolean reserved = SourceVersion.isKeyword(name, SourceVersion.RELEASE_17)
                || name.equals("yield")
                || OBJECT_METHODS.contains(name);
        return reserved ? name + "_" : name;
    }

    private static String escapeType(String name) {
        return RESERVED_TYPES.contains(name) ? name + "_" : name;
    }

    private static Set<String> words(String text) {
        return Set.of(text.strip().split("\\s+"));
    }
}
