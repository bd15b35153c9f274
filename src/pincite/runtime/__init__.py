"""What every process needs: gRPC, objects, settings, logs, telemetry and child processes."""
