package com.palantir.javapoet;

/** Stands for a release of JavaPoet that has nothing in common with Ichor's but its names. */
public final class TypeSpec {
  public static String money() {
    return "record Money(int cents) {}";
  }
}
