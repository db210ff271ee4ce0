# The endpoint on Kubernetes, with KubeRay. To change the model, edit `model` and apply this again.
#
#   kubectl create secret generic raysys --from-literal=RAYSYS_API_KEY=... \
#       --from-literal=AWS_ACCESS_KEY_ID=... --from-literal=AWS_SECRET_ACCESS_KEY=...
#   kubectl apply -f cluster/rayservice.yaml
apiVersion: ray.io/v1
kind: RayService
metadata:
  name: raysys
spec:
  serveConfigV2: |
    http_options:
      host: 0.0.0.0
      port: 8000
    applications:
      - name: raysys
        import_path: raysys.distributed.serve:build
        args:
          model: s3://exam/model
          min_replicas: 2
          max_replicas: 16
  rayClusterConfig:
    rayVersion: "2.61.0"
    authOptions: {mode: token}  # KubeRay makes one, and gives it to every pod
    enableInTreeAutoscaling: true
    headGroupSpec:
      rayStartParams:
        num-cpus: "0"
      template:
        spec:
          containers:
            - name: head
              image: raysys:0.2.0  # built from cluster/Dockerfile, under the name that your registry gives it
              envFrom:
                - secretRef: {name: raysys}
              resources:
                requests: {cpu: "2", memory: 4Gi}
                limits: {cpu: "2", memory: 4Gi}
    workerGroupSpecs:
      - groupName: cpu
        replicas: 1
        minReplicas: 1
        maxReplicas: 4
        rayStartParams: {}
        template:
          spec:
            containers:
              - name: worker
                image: raysys:0.2.0
                envFrom:
                  - secretRef: {name: raysys}
                resources:
                  requests: {cpu: "4", memory: 5Gi}
                  limits: {cpu: "4", memory: 5Gi}
