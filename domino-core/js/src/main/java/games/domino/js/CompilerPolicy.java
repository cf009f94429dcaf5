package games.domino.js;

import games.domino.core.internal.bits.SecureGenerator;
import games.domino.core.player.internal.neural.ShippedNetwork;
import java.util.Arrays;
import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM, as it compiles, to include the networks and to use our secure generator. */
public final class CompilerPolicy implements ResourcesPolicy, SubstitutionPolicy {
  @Override
  public String[] supplyResources(Collection<? extends String> classNames) {
    String folder = ShippedNetwork.class.getPackageName().replace('.', '/');
    return Arrays.stream(ShippedNetwork.values())
        .map(network -> folder + "/" + network.fileName())
        .toArray(String[]::new);
  }

  @Override
  public void contribute(SubstitutionSink sink) {
    sink.selectClasses(SecureGenerator.class.getName()::equals)
        .replacePackage(SecureGenerator.class.getPackageName(), getClass().getPackageName());
  }
}
