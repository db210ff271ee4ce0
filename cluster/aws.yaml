# A cluster of virtual machines:  ray up cluster/aws.yaml,  and afterwards  ray down cluster/aws.yaml
# `ray dashboard cluster/aws.yaml` opens the tunnel that `ray job submit` needs.
#
# First make two instance profiles. `raysys-worker` may read and write your bucket. `raysys-head` may do so too, and may
# also start and stop EC2 instances and pass them the workers' role (iam:PassRole).
cluster_name: raysys
max_workers: 8
idle_timeout_minutes: 5
provider:
  type: aws
  region: us-west-2
auth:
  ssh_user: ubuntu
docker:
  image: raysys:0.2.0  # built from cluster/Dockerfile, under the name that your registry gives it
  container_name: raysys
  run_options:
    - --env AWS_EC2_METADATA_DISABLED=false  # lets raysys use each machine's role
head_node_type: head
available_node_types:
  head:
    resources: {CPU: 0}  # the head only drives the job
    node_config:
      InstanceType: m7a.large
      IamInstanceProfile: {Name: raysys-head}
  worker:
    min_workers: 1
    max_workers: 8
    resources: {}
    node_config:
      InstanceType: m7a.2xlarge
      IamInstanceProfile: {Name: raysys-worker}
      InstanceMarketOptions: {MarketType: spot}  # a lost worker costs only the essays that it held
setup_commands: []  # the image has everything
head_setup_commands: []
# As Ray's own, but with the job server on loopback, where only the tunnel reaches it.
head_start_ray_commands:
  - ray stop
  - ulimit -n 65536; ray start --head --port=6379 --object-manager-port=8076 --autoscaling-config=~/ray_bootstrap_config.yaml
worker_start_ray_commands:
  - ray stop
  - ulimit -n 65536; ray start --address=$RAY_HEAD_IP:6379 --object-manager-port=8076
