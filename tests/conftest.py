import contextlib

from hypothesis import HealthCheck, Phase, settings

# Hypothesis mixes in constants from whichever of our modules are loaded, so that a seeded test
# would draw other examples in a whole run than it does alone.
with contextlib.suppress(ImportError):  # An old version does no such thing.
    from hypothesis.internal.conjecture import providers

    providers.is_local_module_file = lambda path: False

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "soak", settings.get_profile("seeded"), derandomize=False, max_examples=1_000, print_blob=True
)
settings.register_profile("unshrunk", settings.get_profile("seeded"), phases=[Phase.generate])
settings.load_profile("seeded")
