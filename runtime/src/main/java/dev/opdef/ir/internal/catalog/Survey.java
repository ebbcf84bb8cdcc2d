package dev.opdef.ir.internal.catalog;

import dev.opdef.ir.spi.DialectProvider;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A first look at a provider, which finds its {@link Standing} before any name is claimed. */
final class Survey implements DialectProvider.Registry {
  final DialectProvider provider;
  Standing standing = Standing.WHOLE;
  private final Set<String> names = new HashSet<>();
  private final Set<String> formerNames = new HashSet<>();

  private Survey(DialectProvider provider) {
    this.provider = provider;
  }

  /** Returns a survey of each provider, in the order of their standing. */
  static List<Survey> of(Iterable<DialectProvider> providers) {
    List<Survey> surveys = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (DialectProvider provider : providers) {
      Survey survey = new Survey(provider);
      provider.register(survey);
      surveys.add(survey);
      if (survey.standing == Standing.WHOLE) {
        taken.addAll(survey.names);
      }
      if (survey.standing != Standing.STANDARD) {
        taken.addAll(survey.formerNames);
      }
    }
    for (Survey survey : surveys) {
      if (survey.standing == Standing.STANDARD && !Collections.disjoint(taken, survey.names)) {
        survey.standing = Standing.SUPERSEDED;
      }
    }
    surveys.sort((one, other) -> one.standing.compareTo(other.standing));
    return surveys;
  }

  @Override
  public void dialect(String name, String... former) {
    names.add(name);
    Collections.addAll(formerNames, former);
  }

  @Override
  public void partial() {
    if (standing == Standing.WHOLE) {
      standing = Standing.PARTIAL;
    }
  }

  @Override
  public void standard() {
    standing = Standing.STANDARD;
  }

  @Override
  public void standardSet() {
    standing = Standing.STANDARD_SET;
  }

  @Override
  public void instructionSet(String name, String prefix, String... formerPrefixes) {}

  @Override
  public void op(int key, String name, int opcode, String... former) {}

  @Override
  public void type(int key, String mnemonic, String javaType, String... formerMnemonics) {}

  @Override
  public void attribute(int key, String mnemonic, String javaType, String... formerMnemonics) {}
}
