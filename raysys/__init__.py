from raysys.privacy import disable_telemetry

disable_telemetry()
