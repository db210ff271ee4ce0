# serve deploy jobs/serve.yaml
# The same text goes under serveConfigV2 in a KubeRay RayService.
http_options:
  host: 127.0.0.1  # for other machines: 0.0.0.0, with RAYSYS_API_KEY set on the cluster
  port: 8000
applications:
  - name: raysys
    import_path: raysys.distributed.serve:build
    args:  # the settings in docs/serving.md; with no model, the starter
      min_replicas: 1
